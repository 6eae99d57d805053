// Auto, the player's rating, the ladder and rematches.
#include <connect4/app/ladder.h>
#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

const std::string auto_first = "welcome=off&side=first";
const std::string win = "1212121";
const std::string loss = "12121272";

int rating(const Rig& rig) { return rig.library().progress().rating(); }

int rating_after(const std::string& query, const std::string& game) {
  Rig rig(query);
  rig.play_both(game);
  return rating(rig);
}

TEST(Auto, IsTheDefaultAndPlaysEachGameAtTheRatingThatItBeganWith) {
  Rig rig(auto_first);
  rig.drop("1");
  EXPECT_EQ(rig.request().level, auto_strength({}));
  Rig other = rig.open_tab(against("medium"));
  other.play_both(win);
  rig.hear();
  EXPECT_EQ(rig.request().level, auto_strength({}));
  rig.act(Restart{});
  rig.drop("1");
  EXPECT_GT(rating_of(rig.request().level), 1000);
}

TEST(Auto, WaitsUntilEveryGameHasBeenRead) {
  Rig before(against("medium"));
  before.play_both(win);
  Rig rig(auto_first, {.page = false});
  rig.state = State();
  rig.set("welcome", "off");
  rig.send(event::StoreOpened{.is_complete = false});
  rig.send(event::Start{});
  rig.drop("4");
  EXPECT_FALSE(rig.state.engine.for_screen());
  rig.send(event::Stored{.records = before.visit.profile->in_order(), .is_last = true});
  EXPECT_EQ(rig.request().level, auto_strength(before.library().progress().player()));
}

TEST(Auto, IsStoredWithItsStrengthAndSharedAsThat) {
  Rig rig(auto_first);
  rig.play_both("44");
  EXPECT_EQ(rig.open_tab().game().strength(), rig.game().strength());
  EXPECT_EQ(rig.share(), "pos=44&opponent=" + to_text(auto_strength({})) + "&side=first");
  EXPECT_EQ(rig.open_tab(rig.share()).game().id, rig.game().id);
}

TEST(Rating, RisesWithAWinAndFallsWithALoss) {
  const int start = rating(Rig());
  EXPECT_GT(rating_after(auto_first, win), start);
  EXPECT_LT(rating_after(auto_first, loss), start);
}

TEST(Rating, IgnoresHelpedGamesGivenPositionsAndTwoPeople) {
  const int start = rating(Rig());
  EXPECT_EQ(rating_after("pos=12&opponent=hard", "12121"), start);
  EXPECT_EQ(rating_after(two_people, win), start);
  Rig rig(auto_first);
  rig.play_both("121212");
  rig.act(Undo{});
  rig.play_both("121");
  EXPECT_EQ(rating(rig), start);
}

TEST(Rating, UndoingALossOrLeavingItUnfinishedGainsNothing) {
  Rig undone(auto_first);
  undone.play_both(loss);
  undone.act(Undo{});
  undone.drop("1");
  EXPECT_EQ(rating(undone), rating_after(auto_first, loss));

  Rig left(auto_first);
  left.play_both("121212");
  const Place place = place_of(left.game());
  left.act(GoToWelcome{});
  left.act(Restart{});
  EXPECT_EQ(rating(left.open_tab()), rating_after(auto_first, loss));
  left.act(Go{place});
  left.drop("1");
  EXPECT_EQ(rating(left), rating_after(auto_first, win));
}

TEST(Rating, AGameLeftAtOnceOrForALinkOrAFriendCostsNothing) {
  Rig rig(auto_first);
  rig.play_both("44");
  rig.act(Restart{});
  rig.play_both("445566");
  rig.open_tab("pos=4453").drop("1");
  rig.open_tab(two_people).drop("1");
  EXPECT_TRUE(rig.open_tab().library().progress().steps().empty());
}

TEST(Rating, KeepsStreaksAndStartsAgainAfterAReset) {
  Rig rig(auto_first);
  for (const std::string& game : {win, win, loss, win}) {
    rig.play_both(game);
    rig.act(Restart{});
  }
  EXPECT_EQ(rig.library().progress().streak(), 1);
  EXPECT_EQ(rig.library().progress().best_streak(), 2);
  rig.play_both("445566");
  rig.act(Restart{});
  rig.act(OpenDialog{ResetDialog::name});
  rig.act(Confirm{});
  EXPECT_EQ(rig.library().progress().player(), PlayerRating{});
}

TEST(Rating, IsWorkedOutAgainFromAnOldGameThatIsDeleted) {
  Rig rig(auto_first);
  for (const std::string& game : {win, loss, win, win}) {
    rig.play_both(game);
    rig.act(Restart{});
  }
  const int before = rating(rig);
  rig.act(Go{games_place()});
  rig.act(DeleteGame{rig.library().progress().steps().at(1).game_id});
  EXPECT_EQ(rig.library().progress().best_streak(), 3);
  EXPECT_EQ(rig.library().progress().player(), rig.visit.profile->library().progress().player());
  rig.act(Undo{});
  EXPECT_EQ(rating(rig), before);
}

TEST(Ladder, RisesInMeasuredOrderThroughEveryLevelToPerfect) {
  EXPECT_TRUE(std::ranges::is_sorted(ladder(), {}, &Contender::strength));
  for (const std::string_view level : level_names)
    EXPECT_NE(contender_of(*parse_seat(level)), nullptr) << level;
  EXPECT_EQ(ladder().back().strength, Level::perfect);
}

TEST(Ladder, BeatingOneOffersTheNext) {
  Rig rig("mode=opponents");
  rig.act(Challenge{{ladder()[3].strength}});
  rig.play_both(win);
  EXPECT_TRUE(is_beaten(rig.library(), ladder()[3]));
  EXPECT_EQ(next_goal(rig.library(), rig.game().seats.opponent()), &ladder()[4]);
  EXPECT_EQ(next_goal(rig.library(), {Level::perfect}), nullptr);
  EXPECT_EQ(rig.state.app.settings.level, auto_seat);
}

TEST(Rematch, TakesTurnsToStartUnlessASideWasChosen) {
  const auto side_of_rematch = [](Rig& rig) {
    rig.play_both(win);
    rig.act(Restart{});
    return rig.game().seats.side();
  };
  Rig unchosen("welcome=off");
  EXPECT_EQ(side_of_rematch(unchosen), Side::second);
  EXPECT_EQ(side_of_rematch(unchosen), Side::first);
  Rig by_attribute(auto_first);
  EXPECT_EQ(side_of_rematch(by_attribute), Side::first);
  Rig by_player;
  by_player.act(Choose{Setting::side, "first"});
  by_player.act(Restart{});
  EXPECT_EQ(side_of_rematch(by_player), Side::first);
}

}  // namespace
}  // namespace connect4
