// Several tabs, and several visits, over one store.
#include <gtest/gtest.h>

#include <set>

#include "web/rig.h"

namespace connect4 {
namespace {

std::set<std::string> stored_games(const Rig& rig) {
  std::set<std::string> lines;
  const Library library = rig.visit.profile->library();
  for (const Game* game : library.games(0, library.game_count())) lines.insert(to_text(game->record()));
  return lines;
}

TEST(Tabs, AGameStartedInOneLeavesTheOthersAlone) {
  Rig one("opponent=human");
  Rig two = one.open_tab("opponent=human");
  one.act(Restart{});
  one.drop("445536");
  two.act(Restart{});
  two.drop("1");
  one.reload();
  EXPECT_EQ(one.shown(), "445536");
  EXPECT_EQ(stored_games(one), (std::set<std::string>{"445536", "1"}));
}

TEST(Tabs, FollowOneGameAsItIsPlayed) {
  Rig one(two_people);
  one.drop("44");
  Rig two = one.open_tab();
  two.drop("55");
  one.hear();
  EXPECT_EQ(one.shown(), "4455");
  one.drop("1");
  two.hear();
  EXPECT_EQ(two.shown(), "44551");
}

TEST(Tabs, AHintInOneThatIsBehindLosesNoMove) {
  Rig one(two_people);
  one.drop("44");
  Rig two = one.open_tab();
  two.drop("55");
  one.act(AskHint{});
  one.answer({.column = 0, .score = Score(1), .reason = Reason::quickest_win});
  EXPECT_EQ(one.open_tab().shown(), "4455");
}

TEST(Tabs, ThatDivergeKeepBothLinesAndAgree) {
  Rig one(two_people);
  one.drop("44");
  Rig two = one.open_tab();
  one.drop("1");
  two.drop("77");
  one.hear();
  two.hear();
  EXPECT_EQ(one.game(), two.game());
  EXPECT_TRUE(one.game().moves.contains(moves("441")) && one.game().moves.contains(moves("4477")));
}

TEST(Tabs, CountOneGameOnceAndThreeGamesThrice) {
  Rig one(two_people);
  one.drop("121212");
  Rig two = one.open_tab();
  one.drop("1");
  two.drop("1");
  EXPECT_EQ(one.open_tab().tally("human")[0], 1);

  const Visit held{.writes = Writes::held};
  std::vector<Rig> tabs = {Rig(two_people, held), Rig(two_people, held), Rig(two_people, held)};
  for (Rig& tab : tabs) tab.drop("1212121");
  for (Rig& tab : tabs) tab.flush();
  for (Rig& tab : tabs) {
    tab.hear();
    EXPECT_EQ(tab.tally("human")[0], 3);
  }
}

TEST(Tabs, EachKeepTheSettingThatTheyChose) {
  Rig one;
  Rig two = one.open_tab();
  one.act(Choose{Setting::theme, "night"});
  two.act(Choose{Setting::level, "hard"});
  one.hear();
  EXPECT_EQ(one.state.app.settings.theme, ThemeChoice::night);
  EXPECT_EQ(one.state.app.settings.level, Seat{Level::hard});
}

TEST(Tabs, AnIdleOneDoesNotBringBackADeletedGame) {
  Rig idle(two_people);
  idle.drop("4");
  Rig list = idle.open_tab("mode=games");
  list.act(DeleteGame{idle.game().id});
  idle.hear();
  idle.wait(3000);
  idle.send(Surroundings{.visible = false});
  EXPECT_TRUE(stored_games(idle).empty());
  idle.send(Surroundings{});
  idle.drop("5");
  EXPECT_EQ(stored_games(idle), std::set<std::string>{"45"});
}

TEST(Tabs, AGameThatOutlivesItsDeletionIsStoredWithAllThatItsTabKnows) {
  Rig rig(two_people);
  rig.drop("4");
  Rig other = rig.open_tab(two_people);
  other.drop("1");
  other.act(Go{games_place()});
  other.act(DeleteGame{rig.game().id});
  rig.drop("555");
  rig.hear();
  EXPECT_TRUE(rig.game().moves.contains(moves("41")));
  EXPECT_EQ(rig.visit.profile->library().facts(), rig.library().facts());
}

TEST(FrontDoor, ResumesTheGameAndTheComputersTurn) {
  Rig rig("opponent=medium");
  rig.act(Restart{});
  rig.play_both("445");
  const Rig later = rig.open_tab();
  EXPECT_EQ(later.game(), rig.game());
  EXPECT_EQ(later.request().record, moves("445"));
}

TEST(FrontDoor, AFinishedGameComesBackOnAReloadButNotOnANewVisit) {
  for (const bool page : {true, false}) {
    Rig rig(two_people, {.page = page});
    rig.drop("1212121");
    EXPECT_EQ(rig.open_tab(two_people).shown(), "");
    rig.reload();
    EXPECT_EQ(rig.shown(), "1212121");
  }
}

TEST(FrontDoor, MerelyLookingWritesNothing) {
  for (const char* query :
       {"", "pos=4453", "pos=4453&mode=analysis", "pos=1212121&mode=review", "mode=puzzle"}) {
    Rig rig(query);
    rig.act(Seek{1});
    rig.wait(5000);
    EXPECT_TRUE(rig.visit.profile->records.empty()) << query;
  }
}

TEST(FullStorage, IsToldOnceAndLosesNothingFromThisVisit) {
  Rig rig(two_people, {.writes = Writes::failing});
  rig.drop("1");
  EXPECT_EQ(rig.notice(), english()(Message::cannot_save));
  rig.drop("212121");
  EXPECT_EQ(rig.notice(), "");
  rig.act(Restart{});
  rig.visit.writes = Writes::at_once;
  rig.drop("4");
  EXPECT_EQ(stored_games(rig), (std::set<std::string>{"1212121", "4"}));
}

TEST(MyGames, DeletingCanBeUndoneAndTakesTheResultWithIt) {
  Rig rig(two_people);
  rig.drop("1212121");
  const std::string id = rig.game().id;
  rig.act(Go{games_place()});
  rig.act(DeleteGame{id});
  EXPECT_TRUE(stored_games(rig).empty());
  EXPECT_EQ(rig.tally("human")[0], 0);
  rig.act(Undo{});
  EXPECT_EQ(stored_games(rig), std::set<std::string>{"1212121"});
  EXPECT_EQ(rig.open_tab().tally("human")[0], 1);
}

TEST(MyGames, ClosingItAfterDeletingTheOpenGameDoesNotBringThatBack) {
  Rig rig(two_people);
  rig.drop("44");
  const std::string id = rig.game().id;
  rig.act(Go{games_place()});
  rig.act(DeleteGame{id});
  rig.act(CloseScreen{});
  EXPECT_TRUE(stored_games(rig).empty());
  EXPECT_EQ(rig.mode(), "welcome");
}

TEST(Attributes, YieldToAChoiceMadeUnderThemAndOutrankOthers) {
  Rig rig("opponent=easy");
  rig.act(Choose{Setting::level, "hard"});
  EXPECT_EQ(rig.open_tab("opponent=easy").state.app.settings.level, Seat{Level::hard});
  EXPECT_EQ(rig.open_tab("opponent=basic").state.app.settings.level, Seat{Level::basic});
}

TEST(Attributes, ANewStorageKeyOpensWhatIsUnderIt) {
  Rig elsewhere(two_people, {.page = false});
  elsewhere.drop("123");
  Rig rig(two_people, {.page = false});
  rig.drop("4");
  rig.visit.profile = elsewhere.visit.profile;
  rig.send(event::StoreOpened{rig.visit.profile->in_order()});
  EXPECT_EQ(rig.shown(), "123");
  EXPECT_EQ(stored_games(rig), std::set<std::string>{"123"});
}

}  // namespace
}  // namespace connect4
