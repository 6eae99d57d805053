#include <connect4/game/notation_study.h>
#include <connect4/store/backup.h>
#include <gtest/gtest.h>

#include "web/real_engine.h"

namespace connect4 {
namespace {

const AnalysisScreen& analysis_of(const Rig& rig) { return rig.screen<AnalysisScreen>(); }
std::string study_text(const Rig& rig) { return to_annotated_text(study_of(analysis_of(rig).game())); }

void press_key(Rig& rig, std::string_view key) {
  const Scene scene = phone_scene(rig);
  const auto bound = std::ranges::find(scene.shortcuts, key, &Shortcut::key);
  ASSERT_NE(bound, scene.shortcuts.end()) << key;
  rig.act(bound->action);
}

void press_in_more(Rig& rig, std::string_view name) {
  press(rig, "More");
  press(rig, name);
}

void write_comment(Rig& rig, const std::string& text) {
  rig.act(OpenDialog{CommentDialog::name});
  rig.act(Edit{text});
  rig.act(Confirm{});
}

// At the end of its side line. The scores are hidden, so that it waits for no engine.
Rig branched() {
  Rig rig("mode=analysis&scores=off");
  rig.drop("4453");
  rig.act(Seek{1});
  rig.drop("34");
  return rig;
}

const std::string branched_text = "1. d1 d2 (1... c1 2. d2) 2. e1 c1";

Rig same_in_another_tab(const Rig& rig) {
  Rig other = rig.open_tab();
  other.act(Go{place_of(analysis_of(rig).game())});
  return other;
}

TEST(Variations, ASideLineLeavesTheMainOneUntilItIsPromoted) {
  Rig rig = branched();
  EXPECT_EQ(study_text(rig), branched_text);
  press_in_more(rig, "Make main line");
  rig.reload();
  EXPECT_EQ(study_text(rig), "1. d1 c1 (1... d2 2. e1 c1) 2. d2");
}

TEST(Variations, ArrowsStepAlongTheLineAndAcrossToTheOthers) {
  Rig rig = branched();
  std::string seen;
  for (const char* key : {"Left", "Left", "Right", "Up", "Right", "Left", "Down", "Right", "Right"}) {
    press_key(rig, std::string("Arrow") + key);
    seen += rig.shown() + " ";
  }
  EXPECT_EQ(seen, "43 4 43 44 445 44 43 434 434 ");
  press(rig, "Back to where this line began");
  press(rig, "End");
  EXPECT_EQ(rig.shown(), "4453");
  press(rig, "Move 2: Black, column 3, side line");
  EXPECT_EQ(rig.shown(), "43");
}

TEST(Variations, BestLineIsOneEvenFromTheEndAndOneStepLeadsBack) {
  Rig rig("mode=analysis&pos=4455");
  press(rig, "Best line");
  while (analysis_of(rig).playing_line()) think(rig);
  EXPECT_TRUE(analysis_of(rig).board().is_over());
  press(rig, "Back to where this line began");
  rig.reload();
  EXPECT_EQ(rig.shown(), "4455");
  EXPECT_TRUE(study_text(rig).starts_with("1. d1 d2 2. e1 e2 (3. c1 ")) << study_text(rig);
  EXPECT_EQ(study_text(Rig(rig.share())), study_text(rig));
  rig.drop("1");
  EXPECT_TRUE(study_text(rig).starts_with("1. d1 d2 2. e1 e2 3. a1 (3. c1 ")) << study_text(rig);
}

TEST(Variations, EveryMoveGetsItsVerdictUnlessTheScoresAreHidden) {
  Rig rig("mode=analysis&pos=4434&lines=4435");
  think(rig);
  EXPECT_EQ(phone_scene(rig).find("move-4434")->description, "Move 4: blunder.");
  EXPECT_EQ(phone_scene(rig).find("move-4435")->description, "Move 4: best.");
  press(rig, "Hide the scores");
  EXPECT_EQ(phone_scene(rig).find("move-4434")->description, "");
  EXPECT_EQ(phone_scene(rig).find("column-1")->name, "Column 1");
  rig.drop("1");
  rig.reload();
  EXPECT_FALSE(rig.state.engine.for_screen());
}

TEST(Variations, AVerdictThatFailsIsNoTrouble) {
  Rig rig("mode=analysis&pos=1212121");
  for (int move = 0; move < 7; ++move)
    rig.answer({.status = Status::error, .refusal = Refusal{Cause::book_missing}});
  EXPECT_FALSE(rig.state.engine.failure() || rig.state.engine.for_screen());
}

TEST(Variations, AGameBringsTheLinesThatWereUndone) {
  Rig rig(two_people);
  rig.drop("13");
  rig.act(Undo{});
  rig.drop("212121");
  const std::string text = "1. a1 b1 (1... c1) 2. a2 b2 3. a3 b3 4. a4";
  for (Rig& from : std::array{rig.fork(), rig.open_tab("mode=review&pos=1212121")}) {
    from.act(Analyse{});
    EXPECT_EQ(study_text(from), text);
  }
}

TEST(Deleting, IsUndoneWithItsComments) {
  Rig rig = branched();
  write_comment(rig, "Why");
  const std::string before = study_text(rig);
  press_in_more(rig, "Delete line");
  EXPECT_EQ(study_text(rig), "1. d1 d2 2. e1 c1");
  press(rig, "Undo");
  EXPECT_EQ(study_text(rig), before);
  rig.act(Seek{1});
  press_in_more(rig, "Delete from here");
  EXPECT_EQ(study_text(rig), "");
  press_in_more(rig, "Undo delete");
  rig.reload();
  EXPECT_EQ(study_text(rig), before);
}

TEST(Deleting, HoldsAgainstAStaleTabAndABackup) {
  Rig rig = branched();
  write_comment(rig, "Old");
  const std::string backup = to_backup(rig.library());
  Rig stale = same_in_another_tab(rig);
  press_in_more(rig, "Delete line");
  // The move is played again, which must not bring back what followed it.
  rig.drop("3");
  stale.act(ShowMove{moves("4453")});
  stale.drop("1212");
  rig.send(event::BackupChosen{backup});
  for (Rig* tab : {&rig, &stale}) {
    tab->hear();
    EXPECT_EQ(study_text(*tab), "1. d1 d2 (1... c1) 2. e1 c1 3. a1 b1 4. a2 b2");
  }
}

void change_at_random(Game& game, Random& random, Date now) {
  const int roll = random.below(10);
  const Record move = game.record();
  if (const int column = random.below(3); roll < 5 && move.can_play(column)) {
    play_in_study(game, column, roll == 0 ? AtMainEnd::branch : AtMainEnd::extend, now);
  } else if (roll < 7 || move.empty()) {
    game.seek(random.below(5), now);
  } else if (roll == 7) {
    set_comment(game, move, random.chance(70) ? std::to_string(now) : "", now);
  } else if (const DeletedLines deleted = delete_from(game, move, now); random.chance(30)) {
    restore(game, deleted, now);
  }
}

TEST(Deleting, CopiesMergeAlikeInAnyOrder) {
  Random random(3);
  Date now = 0;
  for (int round = 0; round < 300; ++round) {
    Game start{.id = "a", .is_analysis = true, .revision = 1};
    for (int change = 0; change < 12; ++change) change_at_random(start, random, ++now);
    std::array copies = {start, start, start};
    for (int change = 0; change < 24; ++change) change_at_random(copies[random.below(3)], random, ++now);
    const auto& [one, two, three] = copies;
    const Game all = merged(merged(one, two), three);
    ASSERT_EQ(to_text(merged(one, merged(three, two))), to_text(all)) << round;
    ASSERT_EQ(to_text(merged(two, all)), to_text(all)) << round;
    ASSERT_EQ(parse_fact("game/a", to_text(all)), Fact(all));
  }
}

TEST(Comments, StayTextInTheStoreABackupALinkAndOpen) {
  const std::string text = "<b>{cause}</b> 100% & a=b, c:d_~ 好棋 🙂 \\}";
  Rig rig = branched();
  write_comment(rig, " " + text + "\n");
  Rig restored("mode=games");
  restored.send(event::BackupChosen{to_backup(rig.library())});
  restored.act(Go{place_of(*restored.library().games(0, 1).at(0))});
  Rig linked(rig.share());
  Rig pasted;
  pasted.act(OpenDialog{OpenPositionDialog::name});
  pasted.act(Edit{*rig.log.share});
  pasted.act(Confirm{});
  for (Rig* each : {&rig, &restored, &linked, &pasted}) {
    each->reload();
    EXPECT_EQ(phone_scene(*each).find("comment")->name, text);
    EXPECT_EQ(study_text(*each), study_text(rig));
  }
}

TEST(Comments, OfTwoTabsAreBothKeptAndARemovalHolds) {
  Rig rig = branched();
  write_comment(rig, "Gone");
  Rig other = same_in_another_tab(rig);
  write_comment(rig, "");
  rig.act(Undo{});
  write_comment(rig, "One");
  other.act(Seek{1});
  write_comment(other, "Two");
  other.hear();
  EXPECT_EQ(study_text(other), "1. d1 {Two} 1... d2 (1... c1 {One} 2. d2) 2. e1 c1");
}

TEST(Limits, ACommentPastThemKeepsItsDraftAndALinkItsLines) {
  Rig rig = branched();
  write_comment(rig, std::string(501, 'a'));
  EXPECT_EQ(rig.notice(), "Not added: a comment holds 500 characters at most.");
  EXPECT_EQ(std::get<CommentDialog>(*rig.state.any_dialog).draft().size(), 501);
  for (const char* move : {"4", "44", "445", "4453", "43"}) {
    rig.act(ShowMove{moves(move)});
    write_comment(rig, std::string(500, '!'));
  }
  EXPECT_EQ(study_text(Rig(rig.share())), branched_text);
  rig.send(event::LinkCopied{});
  EXPECT_NE(rig.notice().find("no room for the comments"), std::string::npos);
}

TEST(Limits, ALinePastThemIsRefused) {
  std::string query = "mode=analysis&scores=off&pos=777&move=1&lines=";
  for (int line = 0; line < study_line_limit - 1; ++line)
    query.append(column_text(line / 49))
        .append(column_text(line / 7 % 7))
        .append(column_text(line % 7))
        .append(",");
  Rig rig(query);
  rig.drop("1");
  EXPECT_EQ(rig.notice(), "Not added: a study holds 150 lines at most.");
  rig.drop("777");
  EXPECT_EQ(rig.shown(), "7777");
  EXPECT_EQ(Rig(query + "71").notice(), "Opened, but a study holds 150 lines at most.");
}

TEST(Copy, GivesEachFormAndShowsWhatTheBrowserRefuses) {
  Rig rig = branched();
  press_in_more(rig, "Copy moves");
  EXPECT_EQ(rig.log.copy, "434");
  press(rig, "Copy grid");
  EXPECT_EQ(moves(rig.log.copy.value()).position(), moves("434").position());
  rig.act(ExportEnded{true});
  EXPECT_EQ(rig.notice(), "Copied.");
  press_in_more(rig, "Copy study");
  rig.act(ExportEnded{false});
  const Scene scene = phone_scene(rig);
  EXPECT_EQ(scene.find(scene.home)->value, branched_text);
}

// A capital is the second player's.
void set_cells(Rig& rig, std::initializer_list<std::string_view> cells) {
  for (const std::string_view cell : cells) {
    const bool is_second = cell[0] < 'a';
    for (int presses = is_second ? 2 : 1; presses > 0; --presses)
      rig.act(ChangeCell{cell_at(cell[0] - (is_second ? 'A' : 'a'), cell[1] - '1')});
  }
}

TEST(Editor, TakesDiscsInAnyOrderAndSaysWhatIsWrong) {
  Rig rig("mode=analysis&scores=off");
  press(rig, "Edit board");
  set_cells(rig, {"d2"});
  EXPECT_NE(caption_of(rig).find("column 4 has an empty cell under it"), std::string::npos);
  set_cells(rig, {"D1"});
  EXPECT_EQ(caption_of(rig), "Red 1, Black 1|Red moves first here. If Black did, swap the colours.");
  EXPECT_FALSE(can_press(rig, "Done"));
  press(rig, "Swap colours");
  set_cells(rig, {"C1", "e1"});
  press(rig, "Clear");
  press(rig, "Undo");
  press(rig, "Done");
  EXPECT_EQ(rig.mode(), "analysis");
  EXPECT_EQ(analysis_of(rig).board().position(), moves("4453").position());
  EXPECT_EQ(rig.library().game_count(), 1);
}

TEST(Editor, LosesNothingToAReloadBackOrCancel) {
  Rig rig = branched();
  press(rig, "Edit board");
  set_cells(rig, {"a6"});
  const Discs draft = rig.screen<EditorScreen>().discs();
  rig.reload();
  rig.back();
  EXPECT_EQ(study_text(rig), branched_text);
  rig.forward();
  EXPECT_EQ(rig.screen<EditorScreen>().discs(), draft);
  press(rig, "Cancel");
  EXPECT_EQ(rig.shown() + study_text(rig), "434" + branched_text);
}

}  // namespace
}  // namespace connect4
