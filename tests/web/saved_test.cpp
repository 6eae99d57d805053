#include <gtest/gtest.h>

#include <span>

#include "web/rig.h"

namespace connect4 {

std::span<const unsigned char> saved_version_1();

namespace {

std::string fixture() { return {saved_version_1().begin(), saved_version_1().end()}; }
Rig::Disk disk_with(const std::string& text) { return std::make_shared<std::string>(text); }

Attributes page(std::string_view position = "") {
  Attributes attributes;
  attributes.page = true;
  attributes.storage_key = "game";
  attributes.position = moves(position);
  attributes.welcome = position.empty();
  return attributes;
}

TEST(Saved, VersionOneOpensWhole) {
  const Rig rig(page(), disk_with(fixture()));
  EXPECT_EQ(rig.state.settings,
            (Settings{true, Level::hard, Side::second, false, ThemeChoice::night, true, false}));
  EXPECT_EQ(rig.state.tally.rows[2], (Tally::Row{3, 1, 2, 0}));
  EXPECT_EQ(rig.state.tally.count(Opponent::human, Ending::draw), 4);
  EXPECT_EQ(rig.state.progress.solved, (std::vector<std::string>{"1122", "445566"}));
  EXPECT_EQ(rig.shown(), "44536");
  EXPECT_EQ(rig.game().timeline.line(), moves("445363"));
  EXPECT_TRUE(rig.game().helped && rig.game().human_to_move());
  EXPECT_EQ(rig.state.match->clocks_ms, (Clocks{1200, 3400}));
  EXPECT_EQ(to_text(*parse_saved(fixture())), fixture());
}

TEST(Saved, TextThatIsCutShortOrTooLongIsRefused) {
  const std::string whole = fixture();
  for (std::size_t length = 1; length + 1 < whole.size(); ++length)
    EXPECT_FALSE(parse_saved(whole.substr(0, length))) << length;
  EXPECT_FALSE(parse_saved(whole + std::string(saved_limit_bytes, ' ')));
}

TEST(Saved, EverythingAtOnceIsWithinTheLimit) {
  Saved saved = *parse_saved(fixture());
  for (const Puzzle& puzzle : puzzles()) saved.progress.add(to_text(puzzle.record));
  saved.games.resize(12, saved.games.back());
  EXPECT_EQ(*parse_saved(to_text(saved)), saved);
}

TEST(Storage, AReloadResumesTheGameAndTheComputersTurn) {
  Rig rig(page());
  rig.act(Verb::start_match);
  rig.play_both("445");
  const Rig later(page(), rig.disk);
  EXPECT_EQ(later.game(), rig.game());
  EXPECT_EQ(later.state.engine.for_screen.value().request.record, moves("445"));
}

TEST(Storage, AFinishedGameComesBackOnAReloadButNotToABoardOpenedForPlay) {
  Rig rig(board_against(Opponent::human));
  rig.drop("1212121");
  EXPECT_EQ(Rig(rig.state.attributes, rig.disk, {.returning = true}).shown(), "1212121");
  EXPECT_EQ(Rig(page(), rig.disk).shown(), "1212121");
  EXPECT_EQ(Rig(rig.state.attributes, rig.disk).shown(), "");
}

TEST(Storage, MerelyLookingWritesNothing) {
  Rig rig(page("4453"));
  rig.wait(5000);
  EXPECT_EQ(*rig.disk, "");
}

TEST(Storage, GarbageIsSetAsideAndReported) {
  Rig rig(board_against(Opponent::human), disk_with("{not ours"));
  EXPECT_EQ(rig.state.notice.value().kind, NoticeKind::saved_unreadable);
  rig.drop("4");
  EXPECT_EQ(rig.set_aside, "{not ours");
  EXPECT_EQ(Rig(page(), rig.disk).shown(), "4");
}

TEST(Storage, ANewerFormatIsLeftAlone) {
  Rig rig(board_against(Opponent::human), disk_with("connect-four 2\nwho knows\n"));
  EXPECT_EQ(rig.state.notice.value().kind, NoticeKind::saved_newer);
  rig.drop("1212121");
  EXPECT_EQ(rig.state.tally.count(Opponent::human, Ending::win), 1);
  EXPECT_EQ(*rig.disk, "connect-four 2\nwho knows\n");
}

TEST(Storage, AFullStorageLosesNothingFromThisVisit) {
  Rig rig(board_against(Opponent::human), disk_with(to_text(Saved{})));
  rig.disk_full = true;
  rig.drop("1");
  EXPECT_EQ(rig.state.notice.value().kind, NoticeKind::cannot_save);
  rig.drop("212121");
  rig.act(Verb::rematch);
  rig.disk_full = false;
  rig.drop("4");
  EXPECT_EQ(parse_saved(*rig.disk)->tally.count(Opponent::human, Ending::win), 1);
}

TEST(Storage, TwoTabsBothCount) {
  Rig one(board_against(Opponent::human));
  Rig two(board_against(Opponent::human), one.disk);
  one.drop("121212");
  two.drop("1212121");
  one.drop("1");
  two.send(event::Stored{*two.disk});
  EXPECT_EQ(parse_saved(*one.disk)->tally.count(Opponent::human, Ending::win), 2);
  EXPECT_EQ(two.state.tally, one.state.tally);
}

TEST(Storage, AnIdleTabDoesNotOverwriteABusyOne) {
  Rig idle(board_against(Opponent::human));
  idle.drop("4");
  Rig busy(page(), idle.disk);
  busy.drop("53");
  busy.act({Verb::set_sound, true});
  idle.wait(3000);
  idle.send(Surroundings{.visible = false});
  const Rig later(page(), idle.disk);
  EXPECT_EQ(later.shown(), "453");
  EXPECT_TRUE(later.state.settings.sound);
}

TEST(Links, NeverDestroyTheVisitorsOwnGame) {
  Rig own(board_against(Opponent::human));
  own.drop("12");
  for (int link = 0; link < 30; ++link) {
    Rig guest(page(std::to_string(111 + (100 * (link / 6)) + (link % 6))), own.disk);
    EXPECT_TRUE(guest.state.accepts_moves());
    guest.drop("7");
    guest.act(Verb::discard_game);
    guest.act(Verb::start_match);
    guest.drop("7");
  }
  Rig guest(board_against(Opponent::perfect), own.disk);
  guest.drop("4");
  EXPECT_EQ(Rig(page(), own.disk).shown(), "12");
  guest.act(Verb::resume_parked);
  EXPECT_EQ(guest.shown(), "12");
}

TEST(Links, OpenOnTheirBoardButSurviveAReload) {
  Rig guest(page("445"));
  guest.drop("3");
  EXPECT_EQ(Rig(page("445"), guest.disk, {.returning = true}).shown(), "4453");
  EXPECT_EQ(Rig(page("445"), guest.disk).shown(), "445");
}

TEST(Links, AFinishedGameLoadsWithoutCounting) {
  Rig rig(page("1212121"));
  EXPECT_FALSE(rig.state.in_ending());
  rig.act(Verb::rematch);
  EXPECT_EQ(rig.shown(), "");
  EXPECT_EQ(rig.state.tally, Tally{});
}

TEST(Attributes, YieldToAChoiceMadeUnderThemAndOutrankOthers) {
  Attributes attributes = board_against(Opponent::easy);
  attributes.welcome = true;
  Rig rig(attributes);
  rig.act({Verb::set_level, Level::hard});
  EXPECT_EQ(Rig(attributes, rig.disk).state.settings.level, Level::hard);
  attributes.opponent = Opponent::basic;
  EXPECT_EQ(Rig(attributes, rig.disk).state.settings.level, Level::basic);
}

TEST(Attributes, ANewStorageKeyOpensWhatIsUnderIt) {
  Rig rig(page());
  Attributes attributes = page();
  attributes.storage_key = "other";
  rig.disk = disk_with(fixture());
  rig.send(event::Stored{fixture()});
  rig.send(attributes);
  EXPECT_EQ(rig.shown(), "44536");
  EXPECT_EQ(rig.state.tally.rows[2], (Tally::Row{3, 1, 2, 0}));
}

}  // namespace
}  // namespace connect4
