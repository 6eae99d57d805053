// A game with a friend: the two players, their running score, the board and the offers.
#include <connect4/app/online_dialogs.h>
#include <connect4/app/play_screen.h>
#include <connect4/view/board.h>
#include <connect4/view/online_dialogs.h>
#include <connect4/view/online_words.h>
#include <connect4/view/players.h>

#include <algorithm>

namespace connect4 {
namespace {

PlayerCard card_of(const Composer& out, const OnlineScreen& screen, Side side) {
  const Agreement& agreement = screen.agreement();
  const Game& game = screen.game();
  const Party own = agreement.party.value_or(Party::host);
  const Party party = side == game.seats.side() ? own : other(own);
  std::string name = name_of(screen.room(out.app), agreement, party);
  if (party == agreement.party) name = out.say(Message::you);
  if (name.empty() && agreement.party) name = out.say(Message::friend_name);
  if (name.empty()) name = out.say(Message::player_number, {{"number", static_cast<int>(side) + 1}});
  const bool is_absent = party == Party::guest && agreement.guest.empty();
  const std::string note = is_absent ? out.say(Message::online_not_joined) : out.colour(side);
  const Result win = side == Side::first ? Result::first : Result::second;
  return {.side = side,
          .active = game.result() ? game.result() == win : game.record().position().mover() == side,
          .name = name,
          .note = note,
          .remarks = {name, note}};
}

// Over all the games of this invitation.
void add_running_score(Composer& out, Rect rect, const OnlineScreen& screen) {
  const Agreement& agreement = screen.agreement();
  const int count = static_cast<int>(agreement.match.rounds().size());
  Tally tally;
  for (int round = 0; round < count; ++round) tally.add(game_of("", agreement, round), 1);
  if (agreement.party) add_tally(out, rect, tally.against(friend_seat));
}

void add_offers(Composer& out, Rect rect, const OnlineScreen& screen) {
  const Agreement& agreement = screen.agreement();
  if (!agreement.party) return add_buttons(out, rect, {share_button(), menu_button()});
  add_buttons(out, rect,
              {{.name = Message::ask_takeback,
                .icon = Icon::undo,
                .action = Perform{Deed::takeback},
                .shortcut = "U",
                .enabled = screen.allows(Deed::takeback),
                .short_name = Message::undo},
               {.name = Message::offer_draw,
                .icon = Icon::level,
                .action = Perform{Deed::draw},
                .enabled = screen.allows(Deed::draw) && !agreement.match.offer(),
                .short_name = Message::draw},
               {.name = Message::resign,
                .icon = Icon::flag,
                .action = OpenDialog{ResignDialog::name},
                .enabled = screen.allows(Deed::resign)},
               share_button(),
               menu_button()});
}

}  // namespace

template <>
void compose(Composer& out, const OnlineScreen& shown) {
  if (shown.phase(out.app) != OnlinePhase::in_room) return add_invitation(out, shown);
  const Caption caption = online_caption(out, shown);
  // Room for a sentence and its buttons is kept throughout, so that the board keeps still.
  Block words_block = with_banner_room(out, caption_block(out, caption));
  words_block.roomy = std::max(words_block.roomy, 96.0F);
  words_block.most = std::max(words_block.most, words_block.roomy);
  const auto stage = lay_out_stage(out, Lane::hand, std::array{players_block(out), tally_block},
                                   std::array{words_block, bar_block(out)});
  auto [players, tally, words, bar] = stage.blocks;
  out.scene.spoken = online_announcement(out, shown, caption);
  out.scene.board.celebrates = friend_lost(shown);
  add_player_cards(out, players, {card_of(out, shown, Side::first), card_of(out, shown, Side::second)});
  add_toggles(out, tally);
  add_running_score(out, tally, shown);
  const Columns columns{.numbered = out.shows_keys()};
  add_board(out, stage.board);
  add_column_buttons(out, stage.board, columns);
  add_lane_marks(out, stage.board, columns);
  add_caption(out, words, caption);
  add_offers(out, bar, shown);

  if (shown.in_ending(out.app)) out.scene.skip = SkipEnding{};
  const bool is_inviting = shown.agreement().party && shown.agreement().guest.empty();
  // An offer takes no focus, or a key that was meant for a column would accept it.
  if (caption.is_banner || is_inviting) out.scene.home = id_of(caption.buttons.front().name);
  out.scene.layer += caption.is_banner ? "-banner" : is_inviting ? "-inviting" : "-playing";
}

}  // namespace connect4
