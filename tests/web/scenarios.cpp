#include "web/scenarios.h"

#include "web/post.h"
#include "web/real_engine.h"

namespace connect4 {
namespace {

const std::string full_game = "211131416572345677654327654322345677654321";

struct Collector {
  std::vector<Scenario> all;

  void add(const std::string& name, const Rig& rig) { all.push_back({name, rig.state}); }
  void add(const std::string& name, const Rig& rig, const Event& event) {
    Rig copy = rig.fork();
    copy.send(event);
    add(name, copy);
  }
  void add_answered(const std::string& name, const Rig& rig, Reply reply) {
    reply.id = rig.request().id;
    add(name, rig, reply);
  }
  void add_dialogs(const std::string& name, const Rig& rig, std::initializer_list<std::string_view> dialogs) {
    for (const std::string_view dialog : dialogs)
      add(name + " " + std::string(dialog), rig, Action(OpenDialog{dialog}));
  }
  void add_notices(const std::string& name, const Rig& rig) {
    add(name + " shared", rig, event::SheetClosed{});
    add(name + " bad attribute", rig, event::SetAttribute{"opponent", "x"});
    add(name + " bad position", rig, event::SetAttribute{"position", "33011"});
    add(name + " cannot save", rig, event::StoreFailed{});
  }
};

void add_welcome(Collector& out) {
  Rig rig;
  out.add("welcome", rig);
  out.add("welcome for two", rig, Action(switch_to(Setting::computer, false)));
  out.add_notices("welcome", rig);
  out.add_dialogs("welcome", rig, {OptionsDialog::name});
  rig.open_tab(two_people).drop("4");
  rig.hear();
  out.add("welcome with a game", rig);
  rig.act(OpenDialog{OpenPositionDialog::name});
  rig.act(Edit{"33011"});
  out.add("bad paste", rig, Action(Confirm{}));
}

// With the widest totals and clocks.
Rig long_game() {
  Visit visit;
  Balance balance;
  for (const char* opponent : {"basic", "easy", "medium", "hard", "perfect", "1200", "auto", "human"})
    balance.rows.push_back({*parse_seat(opponent), {128, 28, 999, 88}});
  visit.profile->put(to_record("balance/old", balance));
  Rig rig(against("perfect"), visit);
  rig.play_both("44");
  Game game = rig.game();
  game.clocks_ms = {3'500'000, 3'500'000};
  visit.profile->put(to_record(key_of(game_prefix, game.id), game));
  rig.hear();
  return rig;
}

void add_play(Collector& out) {
  Rig pair(two_people);
  pair.drop("4");
  out.add("two players", pair);
  out.add("no timers", pair, Action(switch_to(Setting::timers, false)));
  Rig rig = long_game();
  out.add("play", rig);
  out.add_notices("play", rig);
  out.add_dialogs("play", rig,
                  {MenuDialog::name, OpenPositionDialog::name, ResetDialog::name, ShareLinkDialog::name,
                   EmbedDialog::name});
  Rig menu = rig.fork();
  menu.act(OpenDialog{MenuDialog::name});
  out.add("shared from the menu", menu, event::SheetClosed{});
  rig.act(AskHint{});
  out.add_answered("hint waits", rig, {.status = Status::waiting});
  for (int reason = 0; reason < 8; ++reason)
    out.add_answered("hint " + std::to_string(reason), rig,
                     {.column = 3, .score = Score(-1), .reason = static_cast<Reason>(reason)});
  rig.drop("1");
  out.add("thinking", rig);
  out.add("trouble", rig,
          event::EngineFailed{"the page's Content-Security-Policy does not allow blob: in worker-src"});
  rig.play_both("2121272");
  out.add("ending", rig);
  rig.wait(5000);
  out.add("banner", rig);
  out.add("banner with notice", rig, event::LinkCopied{});
}

void add_progress(Collector& out) {
  out.add("no results", Rig("mode=results"));
  out.add("welcome with a rating", Rig("opponent=1990"));
  out.add("welcome with Basic", Rig("opponent=basic"));
  Rig rig = long_game().open_tab(against("1990") + "&side=first");
  for (const char* game : {"1212121", "12121272", "1212"}) {
    rig.play_both(game);
    rig.wait(5000);
    out.add("rated game " + std::string(game), rig);
    rig.act(Restart{});
  }
  for (const char* query :
       {"mode=results", "mode=results&listed=1", "mode=opponents", "mode=opponents&listed=9"})
    out.add(query, rig.open_tab(query));
  Rig accuracy = rig.open_tab("mode=results&listed=2");
  out.add("reviewing games", accuracy);
  think(accuracy);
  out.add("accuracy", accuracy);
}

void add_links(Collector& out) {
  Rig rig("pos=4453&opponent=human");
  rig.drop("1");
  Rig again = rig.open_tab("pos=4453&opponent=human");
  // The offer may take room from the board, as a notice does.
  again.state.app.notice = Message::played_on_before;
  out.add("played on before", again);
}

void add_analysis(Collector& out) {
  const Rig rig("pos=1525366&mode=analysis&threats=on");
  out.add("analysing", rig);
  out.add_answered("analysed", rig,
                   {.scores = {Score(1), Score(-1), Score(0), Score(17), Score(-17), Score(0), Score(1)}});
  out.add_notices("analysis", rig);
  out.add_dialogs("analysis", rig, {PlayOnDialog::name});
  out.add("analysed to the end", Rig("mode=analysis&pos=" + full_game));
}

void add_study(Collector& out) {
  const std::string study =
      "mode=analysis&lines=4434,44352,44351,4436,45,4435266&comments=443:Why&pos=4435261";
  Rig rig(study);
  think(rig);
  out.add("study", rig);
  out.add("long study", Rig(study + "&pos=" + full_game + "&move=23&scores=off"));
  out.add("deleted moves", rig, Action(DeleteMoves{moves("4435")}));
  rig.act(Seek{3});
  out.add("comment", rig);
  out.add_dialogs("study", rig, {StudyDialog::name, CommentDialog::name});
  rig.act(OpenDialog{StudyDialog::name});
  rig.act(CopyAs{CopyAs::Form::grid});
  out.add("not copied", rig, Action(ExportEnded{false}));
  const Rig editor("mode=edit&pos=4453");
  out.add("editor", editor);
  out.add("floating disc", editor, Action(ChangeCell{cell_at(0, 3)}));
}

void add_hints(Collector& out) {
  // An open three, a threat not to play under, a long win, and a run of threats to stop.
  for (const char* position : {"443", "4644655", "554656662335", "454444541"}) {
    Rig rig(std::string("opponent=human&pos=").append(position));
    for (const char* step : {" what", " where", " column"}) {
      press(rig, "Hint");
      out.add(std::string("hint at ").append(position).append(step), rig);
    }
  }
}

void add_review(Collector& out) {
  out.add("reviewing", Rig("mode=review&pos=" + full_game));
  Rig rig("mode=review&pos=64544526565422145564661211112277");
  think(rig);
  for (const int count : {0, 3, 8, 10, 30, 32})
    out.add("review at " + std::to_string(count), rig, Action(Seek{count}));
  out.add("review shared", rig, event::SheetClosed{});
  press(rig, "Try the strategy");
  out.add("strategy", rig);
  for (const char* game : {"46446553", "45444454173", "35533534654", "41445356"}) {
    rig = Rig(std::string("mode=review&move=42&pos=").append(game));
    think(rig);
    out.add(std::string("review of ").append(game), rig);
  }
  out.add("finding a line", rig, Action(ShowBetterLine{}));
  press(rig, "Show why");
  press(rig, "Next move");
  out.add("side line", rig);
  rig.act(TryAgain{});
  out.add("second try", rig);
  try_columns(rig, "6");
  out.add("wrong again", rig);
}

void add_puzzles(Collector& out) {
  Rig rig("mode=puzzle");
  out.add("daily puzzle", rig);
  for (std::size_t index = 1; index < puzzles().size(); index += 40) {
    const Puzzle& puzzle = puzzles()[index];
    rig.state.app.library.learn(key_of(attempt_prefix, std::to_string(index)),
                                Attempt{puzzle.record, 1, false, true, puzzle.rating});
  }
  rig.act(GoInstead{puzzle_place(any_topic, puzzles()[1].record)});
  out.add("puzzle", rig);
  Rig listing = rig.fork();
  listing.act(OpenDialog{PuzzleListDialog::name});
  out.add("topics", listing);
  out.add("boards", listing, Action(ListTopic{defence_topic}));
  rig.drop("1");
  out.add("judging", rig);
  think(rig);
  out.add("refuted", rig);
  out.add("puzzle shared", rig, event::SheetClosed{});
  rig.act(GoInstead{puzzle_place("", moves("433335415"))});
  out.add("defence", rig);
  try_columns(rig, "4");
  out.add("held", rig);
  out.add("no mistakes", rig, Action(GoInstead{puzzle_place(mistakes_topic)}));
  out.add("own mistake", rig, Action(GoInstead{puzzle_place(mistakes_topic, moves("443"))}));
}

void add_lessons(Collector& out) {
  Rig rig("mode=lesson&lesson=blocking&listed=5");
  try_columns(rig, "4");
  out.add("lesson finished", rig);
  out.add("lesson shared", rig, event::SheetClosed{});
  out.add("course", rig, Action(GoInstead{lesson_place()}));
  // These have the longest words.
  out.add("lesson", rig, Action(GoToStep{0}));
  rig.act(GoInstead{lesson_place("odd-threats")});
  try_columns(rig, "776");
  out.add("lesson shown", rig);
  rig.act(GoInstead{lesson_place("zugzwang")});
  out.add("lesson on a full board", rig);
  rig.act(GoInstead{lesson_place()});
  rig.state.app.course = {};
  out.add("no lessons", rig, event::CourseLoaded{});
}

void add_online(Collector& out) {
  Rig host("opponent=friend");
  out.add("welcome for a friend", host);
  const std::string invitation = Post().invite(host);
  out.add("inviting", host);
  out.add_dialogs("inviting", host, {CodeDialog::name});
  out.add("invited", Rig(invitation));
  out.add("broken invitation", Rig(invitation.substr(0, 50)));
  OnlinePair pair("44");
  out.add("invited by name", Rig(pair.invitation));
  out.add("invited too late", Rig(pair.host.address()));
  out.add("watching", Rig(pair.host.address()), Action(Watch{}));
  out.add("online", pair.guest);
  out.add_dialogs("online", pair.host, {ResignDialog::name});
  pair.guest.act(Perform{Deed::takeback});
  pair.carry();
  out.add("asked for a takeback", pair.host);
  pair.host.drop("1");
  Post::fail(pair.host, Delivery::forbidden);
  out.add("not sent", pair.host);
  pair.host.act(Perform{Deed::resign});
  Post::fail(pair.host, Delivery::unreachable);
  out.add("ending not sent", pair.host);
  pair.carry();
  out.add("friend resigned", pair.guest);
  out.add("online games", pair.guest, Action(Go{games_place()}));
  out.add("online results", pair.guest, Action(Go{{.mode = "results"}}));
}

void add_games(Collector& out) {
  Rig rig("mode=games");
  out.add("no games", rig);
  rig.open_tab(two_people).drop("4");
  rig.hear();
  out.add("one game", rig);
  for (int round = 0; round < 8; ++round) {
    rig.open_tab(two_people).drop(full_game);
    rig.open_tab("mode=analysis").drop("4453");
    rig.open_tab("pos=" + std::to_string(11 + round % 7) + "&opponent=2000").drop("4");
  }
  rig.hear();
  out.add("games", rig);
  out.add("game shared", rig, event::SheetClosed{});
  out.add("game deleted", rig, Action(DeleteGame{rig.library().games(0, 1).at(0)->id}));
  out.add("newer backup", rig, event::BackupChosen{"connect-four backup 3"});
}

}  // namespace

const std::vector<Scenario>& scenarios() {
  static const std::vector<Scenario> all = [] {
    Collector out;
    for (const auto add : {add_welcome, add_play, add_progress, add_links, add_analysis, add_study, add_hints,
                           add_review, add_puzzles, add_lessons, add_online, add_games})
      add(out);
    return out.all;
  }();
  return all;
}

}  // namespace connect4
