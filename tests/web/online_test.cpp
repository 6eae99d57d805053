// Games with a friend, as the screens show and store them.
#include <connect4/paint/canvas.h>
#include <connect4/store/backup.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "web/post.h"
#include "web/real_engine.h"

namespace connect4 {
namespace {

TEST(Online, AsksNothingOfARelayUntilThePlayerDoes) {
  OnlinePair pair("44");
  for (const Rig& rig :
       {Rig(pair.invitation), Rig("mode=online"), Rig("opponent=friend"), pair.host.open_tab("mode=games")})
    EXPECT_TRUE(rig.log.online.empty());
  EXPECT_EQ(pair.host.open_tab().log.online.channels.size(), 1U);
}

TEST(Online, IsListedInItsOwnColours) {
  OnlinePair pair("44");
  const Scene scene = scene_of(pair.host.open_tab("mode=games").state, {800, 600}, Canvas());
  const auto board = std::ranges::find(scene.nodes, Look::small_board, &Node::look);
  ASSERT_NE(board, scene.nodes.end());
  EXPECT_TRUE(board->blue_board);
}

TEST(Online, IsEmbeddedAsADiagramWithoutItsInvitation) {
  OnlinePair pair("44");
  pair.host.act(OpenDialog{EmbedDialog::name});
  press(pair.host, "Copy the snippet");
  const std::string snippet = pair.host.log.copy.value();
  EXPECT_NE(snippet.find(R"(<connect-four position="44" mode="diagram">)"), std::string::npos);
  EXPECT_EQ(snippet.find(invitation_name), std::string::npos);
  pair.host.act(OpenDialog{MenuDialog::name});
  EXPECT_EQ(std::ranges::count(phone_scene(pair.host).nodes,
                               "https://example.org/embed.html?position=44&mode=diagram", &Node::value),
            1);
}

TEST(Online, SaysWhatBecameOfEachMove) {
  OnlinePair pair;
  pair.host.drop("4");
  EXPECT_EQ(caption_of(pair.host), "Yellow’s turn|Sending…");
  Post::fail(pair.host, Delivery::refused);
  EXPECT_EQ(caption_of(pair.host), "Yellow’s turn|Not sent: the relays refused it.");
  press(pair.host, "Send your move");
  EXPECT_TRUE(pair.host.log.share.value().ends_with(".parcel"));
  pair.carry();
  pair.host.reload();
  EXPECT_EQ(caption_of(pair.host), "Yellow’s turn|Sent.");
  EXPECT_TRUE(pair.guest.state.app.relays.awaits_player());
}

TEST(Online, CountsEachGameOnceForBothAndSwapsColours) {
  OnlinePair pair("1212121");
  for (Rig* rig : {&pair.guest, &pair.host}) {
    press(*rig, "Rematch");
    pair.carry();
  }
  pair.play("4");
  EXPECT_TRUE(can_press(pair.host, "Offer a draw"));
  pair.host.act(Perform{Deed::resign});
  pair.carry();
  pair.host.reload();
  for (const Rig* rig : {&pair.host, &pair.guest}) {
    EXPECT_EQ(rig->tally("friend"), (std::array{1, 0, 1, 0}));
    EXPECT_EQ(rig->state.screen().result(rig->state.app), Result::first);
    EXPECT_TRUE(rig->library().unfinished_games().empty());
    EXPECT_TRUE(rig->library().progress().steps().empty());
  }
  EXPECT_EQ(caption_of(pair.guest), "You win!|Yellow resigned.");

  pair.host.act(Go{place_of(*pair.host.library().games(1, 1).at(0))});
  pair.host.reload();
  EXPECT_EQ(pair.host.shown(), "1212121");
  press(pair.host, "Latest game");
  EXPECT_EQ(pair.host.shown(), "4");
}

TEST(Online, KeepsTheCoachOffUntilTheEnd) {
  OnlinePair pair("443");
  for (const Action& action : {Action(AskHint{}), Action(Analyse{})}) pair.guest.act(action);
  EXPECT_EQ(pair.guest.mode(), "online");
  EXPECT_TRUE(pair.guest.log.requests.empty());
  pair.guest.act(Perform{Deed::resign});
  press(pair.guest, "Review");
  EXPECT_TRUE(phone_scene(pair.guest).blue_board);
}

TEST(Online, FollowsInASecondTabAndMovesToAnotherDeviceInAFile) {
  OnlinePair pair("44");
  Rig tab = pair.host.open_tab(pair.invitation);
  pair.host.drop("5");
  tab.hear();
  EXPECT_EQ(tab.shown(), "445");
  EXPECT_TRUE(pair.host.log.online.channels.at(0).is_urgent);
  EXPECT_FALSE(tab.log.online.channels.at(0).is_urgent);

  pair.play("");
  pair.carry();
  Rig device("mode=games");
  device.send(event::BackupChosen{to_backup(pair.guest.library())});
  device = device.open_tab();
  device.drop("6");
  pair.post.carry({&pair.host, &device});
  EXPECT_EQ(pair.host.shown(), "4456");
}

TEST(Online, HearsOfEveryUnfinishedGameOnceOneIsOpen) {
  OnlinePair pair("4");
  pair.host.act(GoToWelcome{});
  pair.post.invite(pair.host);
  pair.host.reload();
  pair.guest.drop("5");
  pair.carry();
  EXPECT_EQ(pair.host.shown(), "");
  EXPECT_TRUE(pair.host.state.app.relays.awaits_player());
  EXPECT_EQ(to_text(pair.host.library().games(0, 1).at(0)->record()), "45");
}

TEST(Online, OffersNoSnippetWithAnInvitation) {
  OnlinePair pair;
  pair.host.act(Share{});
  pair.host.send(event::LinkCopied{});
  EXPECT_FALSE(can_press(pair.host, "Embed"));
}

TEST(Online, ListsNoGameForWhoeverLostTheSeat) {
  OnlinePair pair("45");
  Rig late(pair.invitation);
  pair.post.join(late);
  pair.post.carry({&pair.host, &pair.guest, &late});
  late.drop("1");
  EXPECT_EQ(late.shown(), "45");
  EXPECT_EQ(late.library().game_count(), 0U);
  EXPECT_FALSE(can_press(Rig(pair.host.address()), "Join"));
}

TEST(Online, StaysDeletedUntilItsLinkIsOpenedAgain) {
  OnlinePair pair("4");
  pair.host.act(Go{games_place()});
  pair.host.act(DeleteGame{pair.host.library().games(0, 1).at(0)->id});
  pair.guest.drop("5");
  pair.carry();
  pair.host.back();
  EXPECT_EQ(pair.host.mode(), welcome_mode);
  EXPECT_EQ(pair.host.library().game_count(), 0U);
  EXPECT_EQ(to_backup(pair.host.library()).find("secret"), std::string::npos);
  const Rig again = pair.host.open_tab(pair.invitation);
  EXPECT_EQ(again.shown(), "45");
  EXPECT_EQ(again.library().game_count(), 1U);
}

TEST(Online, ADeletedGameNoLongerCallsThePlayerToMove) {
  OnlinePair pair("45");
  pair.host.act(Go{games_place()});
  ASSERT_TRUE(pair.host.state.app.relays.awaits_player());
  pair.host.act(DeleteGame{pair.host.library().games(0, 1).at(0)->id});
  EXPECT_FALSE(pair.host.state.app.relays.awaits_player());
  pair.host.act(Undo{});
  EXPECT_TRUE(pair.host.state.app.relays.awaits_player());
}

TEST(Online, ListensInTheTwelveRoomsThatWereOpenedLast) {
  Post post;
  Rig host;
  std::vector<std::string> latest_first;
  for (int count = 0; count < 15; ++count) {
    host.act(GoToWelcome{});
    post.invite(host);
    latest_first.insert(latest_first.begin(), std::string(room_of(host.screen<OnlineScreen>().game())));
  }
  latest_first.resize(12);
  EXPECT_TRUE(std::ranges::equal(host.log.online.channels, latest_first, {}, &Channel::room));
}

TEST(Online, GamesAreLeftOutOfYourMistakes) {
  OnlinePair pair("4434526");
  pair.guest.act(Go{puzzle_place(mistakes_topic)});
  think(pair.guest);
  EXPECT_EQ(pair.guest.screen<PuzzleScreen>().phase(pair.guest.state.app), PuzzlePhase::none_due);
}

TEST(Online, OpensALinkThatIsPastedAndGoesBackFromIt) {
  const OnlinePair pair;
  Rig rig;
  rig.act(OpenDialog{OpenPositionDialog::name});
  rig.act(Edit{"Play me! https://example.org/" + pair.invitation + "."});
  rig.act(Confirm{});
  EXPECT_TRUE(can_press(rig, "Join"));
  rig.reload();
  EXPECT_TRUE(can_press(rig, "Join"));
  rig.back();
  EXPECT_EQ(rig.mode(), welcome_mode);
}

}  // namespace
}  // namespace connect4
