#include <connect4/app/online_dialogs.h>
#include <connect4/app/review_screen.h>
#include <connect4/game/text.h>
#include <connect4/view/online_words.h>
#include <connect4/view/words.h>

#include <array>

namespace connect4 {
namespace {

// In the order of Delivery.
constexpr std::array delivery_messages = {
    Message::online_sending, Message::online_sent,    Message::online_no_relays, Message::online_forbidden,
    Message::online_limited, Message::online_refused, Message::online_silent,    Message::online_unreachable};

bool is_unsent(const Composer& out, const OnlineScreen& screen) {
  return screen.has_news(out.app) && screen.report(out.app).delivery > Delivery::sent;
}

// What has become of the player's last move, or else whether the friend's can arrive.
std::string post_words(const Composer& out, const OnlineScreen& screen) {
  const ChannelReport report = screen.report(out.app);
  if (screen.has_news(out.app) && report.delivery != Delivery::sent)
    return out.say(delivery_messages[static_cast<std::size_t>(report.delivery)]);
  if (report.delivery == Delivery::no_relays)
    return screen.agreement().is_own_turn() ? "" : out.say(Message::online_await_link);
  // The friend's receipt is as good as a relay's.
  const Match& match = screen.agreement().match;
  const std::optional<Party> party = screen.agreement().party;
  const bool acted_last =
      party && !match.log().empty() && match.length_after_last(*party) == match.log().size();
  return sentences({acted_last ? out.say(Message::online_sent) : "",
                    report.is_cut_off ? out.say(Message::online_cut_off) : ""});
}

Button answer(Message name, Icon icon, Deed deed, Look look = Look::secondary) {
  return {.name = name, .icon = icon, .action = Perform{deed}, .look = look};
}

Caption invitation_caption(const Composer& out, const OnlineScreen& screen) {
  Caption caption{.headline = out.say(Message::online_invite_headline),
                  .detail = out.say(!out.is_kept                       ? Message::online_invite_unkept
                                    : screen.agreement().is_own_turn() ? Message::online_invite_and_move
                                                                       : Message::online_invite_text),
                  .buttons = {{.name = Message::copy_invitation,
                               .icon = Icon::paste,
                               .action = CopyInvitation{},
                               .look = Look::start},
                              {.name = Message::share_invitation,
                               .icon = Icon::share,
                               .action = Share{},
                               .short_name = Message::share}}};
  // A code cannot be drawn in plain controls, and is too dense to scan with a move in it.
  if (!out.viewport.plain && !is_unsent(out, screen))
    caption.buttons.push_back(
        {.name = Message::qr_code, .icon = Icon::qr_code, .action = OpenDialog{CodeDialog::name}});
  if (is_unsent(out, screen)) caption.detail = out.say(Message::online_invite_with_move);
  return caption;
}

std::string outcome_words(const Composer& out, const OnlineScreen& screen) {
  const Game& game = screen.game();
  if (game.result() == Result::draw) return out.say(Message::ending_draw);
  const Side winner = game.result() == Result::first ? Side::first : Side::second;
  const bool is_own = screen.agreement().party && winner == game.seats.side();
  return is_own ? out.say(Message::ending_you)
                : out.say(Message::ending_colour, {{"colour", out.colour(winner)}});
}

// For an ending that the board does not show.
std::string manner_words(const Composer& out, const Game& game) {
  if (game.record().is_over()) return "";
  if (game.result() == Result::draw) return out.say(Message::online_agreed);
  const Side loser = game.result() == Result::first ? Side::second : Side::first;
  return out.say(Message::online_resigned, {{"colour", out.colour(loser)}});
}

Caption result_caption(const Composer& out, const OnlineScreen& screen) {
  const Game& game = screen.game();
  const Agreement& agreement = screen.agreement();
  Caption caption{.headline = outcome_words(out, screen),
                  .detail = manner_words(out, game),
                  .ink = friend_lost(screen) ? Ink::good : Ink::text,
                  .aside = out.say(Message::game_over_after, {{"count", game.record().size()}}),
                  .is_banner = true};
  if (game.result() != Result::draw)
    caption.disc = game.result() == Result::first ? Side::first : Side::second;
  if (!screen.shows_last_round()) {
    caption.buttons.push_back({.name = Message::online_latest,
                               .icon = Icon::redo,
                               .action = GoInstead{online_place(*screen.link())},
                               .look = Look::start});
  } else if (agreement.party) {
    if (const std::optional<Offer>& offer = agreement.match.offer()) {
      caption.detail = out.say(offer->party == agreement.party ? Message::online_rematch_offered
                                                               : Message::online_rematch_wanted);
    } else if (agreement.match.log().size() >= offer_limit) {
      caption.detail = out.say(Message::online_room_full);
    }
    caption.buttons.push_back({.name = Message::rematch,
                               .icon = Icon::again,
                               .action = Perform{Deed::rematch},
                               .shortcut = "N",
                               .enabled = screen.allows(Deed::rematch),
                               .look = Look::start});
  }
  caption.buttons.push_back({.name = Message::review,
                             .icon = Icon::graph,
                             .action = Go{review_place(game)},
                             .shortcut = "V",
                             .enabled = !game.record().empty()});
  return caption;
}

Caption turn_caption(const Composer& out, const OnlineScreen& screen) {
  const Agreement& agreement = screen.agreement();
  const Side mover = screen.board().position().mover();
  Caption caption{.headline = agreement.is_own_turn()
                                  ? out.say(Message::your_turn)
                                  : out.say(Message::colours_turn, {{"colour", out.colour(mover)}}),
                  .disc = mover,
                  .aside = out.say(Message::move_number, {{"number", screen.board().size() + 1}}),
                  .is_bare = true};
  const std::optional<Offer>& offer = agreement.match.offer();
  const std::optional<Offer>& declined = agreement.match.declined();
  if (!agreement.party) {
    const bool asked = !screen.room(out.app).keys.empty();
    caption.detail = out.say(asked ? Message::online_seat_taken : Message::online_watching);
    if (agreement.guest.empty() && !screen.link()->is_taken)
      caption.buttons = {{.name = Message::join, .icon = Icon::play, .action = Join{}}};
  } else if (offer && offer->party != agreement.party) {
    const bool is_draw = offer->deed == Deed::draw;
    caption.detail = out.say(is_draw ? Message::online_draw_wanted : Message::online_takeback_wanted);
    caption.buttons = {
        answer(Message::accept, Icon::check, is_draw ? Deed::draw : Deed::grant, Look::primary),
        answer(Message::decline, Icon::cross, Deed::decline)};
  } else if (offer) {
    caption.detail =
        out.say(offer->deed == Deed::draw ? Message::online_draw_offered : Message::online_takeback_offered);
  } else if (declined && declined->party == agreement.party) {
    caption.detail = out.say(declined->deed == Deed::draw ? Message::online_draw_declined
                                                          : Message::online_takeback_declined);
  } else if (agreement.match.log().ends_with(entry_for(other(*agreement.party), Deed::grant))) {
    caption.detail = out.say(Message::online_taken_back);
  }
  return caption;
}

}  // namespace

bool friend_lost(const OnlineScreen& screen) {
  const Game& game = screen.game();
  return screen.agreement().party && counted_as(game) == CountedAs::win;
}

Caption online_caption(const Composer& out, const OnlineScreen& screen) {
  const Agreement& agreement = screen.agreement();
  if (agreement.party == Party::host && agreement.guest.empty()) return invitation_caption(out, screen);
  if (screen.in_ending(out.app))
    return {.headline = out.say(screen.board().winner() ? Message::four_in_a_row : Message::no_moves_left),
            .is_bare = true};
  Caption caption = screen.game().result() ? result_caption(out, screen) : turn_caption(out, screen);
  if (!screen.shows_last_round()) return caption;
  const std::string post = post_words(out, screen);
  if (is_unsent(out, screen)) {
    caption.detail = post;
    caption.buttons.insert(caption.buttons.begin(), {.name = Message::send_your_move,
                                                     .icon = Icon::share,
                                                     .action = Share{},
                                                     .enabled = !screen.report(out.app).parcel.empty(),
                                                     .look = Look::primary});
  } else if (!caption.is_banner || screen.report(out.app).delivery == Delivery::sending) {
    caption.detail = sentences({caption.detail, post});
  }
  return caption;
}

// "Sending" and "Sent" come with every move, and are not worth interrupting for.
std::string online_announcement(const Composer& out, const OnlineScreen& screen, const Caption& caption) {
  const Agreement& agreement = screen.agreement();
  if (agreement.party == Party::host && agreement.guest.empty()) return spoken(out, caption);
  Caption news = screen.game().result() ? result_caption(out, screen) : turn_caption(out, screen);
  if (is_unsent(out, screen)) news.detail = post_words(out, screen);
  const std::string& log = agreement.match.log();
  const bool has_moved = !log.empty() && is_digit(log.back()) && !screen.board().empty();
  const std::string piece =
      agreement.party && screen.board().size() < 2
          ? out.say(Message::spoken_piece, {{"colour", out.colour(screen.game().seats.side())}})
          : "";
  return sentences({has_moved ? move_words(out, screen.board()) : "", piece, spoken(out, news)});
}

}  // namespace connect4
