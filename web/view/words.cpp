#include <connect4/view/words.h>

#include <cassert>

namespace connect4 {
namespace {

Message message_for(Reason reason) {
  switch (reason) {
    case Reason::wins_now: return Message::hint_wins_now;
    case Reason::blocks_four: return Message::hint_blocks_four;
    case Reason::two_threats: return Message::hint_two_threats;
    case Reason::only_win: return Message::hint_only_win;
    case Reason::quickest_win: return Message::hint_quickest_win;
    case Reason::only_draw: return Message::hint_only_draw;
    case Reason::holds_draw: return Message::hint_holds_draw;
    case Reason::longest_defence: break;
  }
  return Message::hint_longest_defence;
}

}  // namespace

std::string sentences(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text.append(text.empty() || part.empty() ? "" : " ").append(part);
  return text;
}

std::string opponent_title(const Composer& out, const Seat& opponent) {
  if (opponent.is_friend) return out.say(Message::friend_online);
  if (!opponent.computer) return out.say(Message::two_players);
  if (opponent.is_auto) return out.say(Message::level_auto);
  const Contender* contender = contender_of(opponent);
  return contender != nullptr ? out.say(contender->name)
                              : out.say(Message::level_rated, {{"rating", rating_of(*opponent.computer)}});
}

std::string move_words(const Composer& out, const Record& record) {
  assert(!record.empty());
  const int column = record.last_column();
  return out.say(Message::move_played, {{"colour", out.colour(other(record.position().mover()))},
                                        {"column", column + 1},
                                        {"row", record.position().height(column)}});
}

std::string prospect_words(const Composer& out, Score score, int disc_count) {
  if (score.outcome() == Outcome::draw) return out.say(Message::prospect_draw);
  const Side mover = side_to_move(disc_count);
  return out.say(Message::prospect_win,
                 {{"colour", out.colour(score.outcome() == Outcome::win ? mover : other(mover))},
                  {"count", score.winner_moves(disc_count)}});
}

std::string result_words(const Composer& out, const Record& record) {
  const std::optional<Side> winner = record.winner();
  return winner ? out.say(Message::colour_wins, {{"colour", out.colour(*winner)}}) : out.say(Message::draw);
}

std::string advice_words(const Composer& out, const Advice& advice, const Position& position) {
  return out.say(message_for(advice.reason), {{"column", advice.column + 1},
                                              {"rival", out.colour(other(position.mover()))},
                                              {"count", advice.score.winner_moves(position.disc_count())}});
}

std::string waiting_words(const Composer& out) {
  return out.awaiting_data ? out.say(Message::loading_book) : "";
}

}  // namespace connect4
