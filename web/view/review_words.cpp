#include <connect4/view/coach_words.h>
#include <connect4/view/marks.h>
#include <connect4/view/review_words.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

Ink ink_of(Mark mark) { return ink_on(look_of(std::min(mark, Mark::mistake))); }

Message headline_of(const JudgedMove& move) {
  if (move.mark() == Mark::best && move.is_named_error()) return Message::verdict_lost_anyway;
  if (move.mark() == Mark::slower && move.judgement.best.outcome() == Outcome::loss)
    return Message::verdict_weaker;
  return verdict_message(move.mark());
}

std::string verdict_words(const Composer& out, const JudgedMove& move, const Record& record) {
  const int column = record.last_column();
  const Judgement& judgement = move.judgement;
  if (const std::optional<Explanation> ending = ending_of(record))
    return out.say(Message::column_ends_game,
                   {{"column", column + 1}, {"theme", theme_title(out, ending->theme)}});
  std::string reason = move.explanation ? explanation_words(out, *move.explanation, column) : "";
  if (move.mark() != Mark::best) {
    if (move.explanation && move.explanation->role == MoveRole::missed) return reason;
    return sentences({move.is_named_error() ? reason : cost_words(out, judgement, column),
                      out.say(Message::better_was, {{"column", judgement.best_column + 1}})});
  }
  if (move.explanation) return reason;
  const FollowUp* strategy = shown_follow_up(move);
  return sentences({out.say(Message::column_played, {{"column", column + 1}}),
                    strategy != nullptr ? follow_up_words(out, *strategy)
                                        : prospect_words(out, judgement.played, judgement.index)});
}

Caption game_caption(const Composer& out, const GameReview& review, const Record& record) {
  const int index = record.size() - 1;
  if (index < review.given_count()) {
    std::optional<Score> standing = review.score_after(record.size());
    if (standing && record.position().mover() == Side::second) standing = -*standing;
    return {.headline = record.empty() ? out.say(Message::empty_board)
                                       : out.say(Message::verdict_given, {{"number", record.size()}}),
            .detail = standing ? prospect_words(out, *standing, record.size()) : ""};
  }
  const JudgedMove* move = review.move(index);
  if (move == nullptr) return busy_caption(out, Message::reviewing);
  return {.headline = out.say(headline_of(*move), {{"number", record.size()}}),
          .detail = verdict_words(out, *move, record),
          .ink = ink_of(move->mark()),
          .disc = side_to_move(index)};
}

Caption line_caption(const Composer& out, const SideLine& line) {
  const Record& whole = line.moves.line();
  const Record& record = line.moves.current();
  if (!whole.is_over()) return busy_caption(out, Message::line_finding);
  const std::optional<Explanation> ending = ending_of(whole);
  const std::string outcome =
      ending ? out.say(Message::line_ends,
                       {{"colour", out.colour(ending->winner())}, {"theme", theme_title(out, ending->theme)}})
             : out.say(Message::line_draws);
  return {.headline = out.say(line.is_better ? Message::line_better : Message::line_why,
                              {{"number", record.size() - line.from}, {"total", whole.size() - line.from}}),
          .detail = sentences({record.size() > line.from ? move_words(out, record) : "", outcome}),
          .ink = Ink::accent};
}

Caption try_caption(const Composer& out, const SecondTry& again) {
  const Side side = side_to_move(again.index);
  if (!again.has_moved()) {
    return {.headline = out.say(Message::try_move, {{"number", again.index + 1}}),
            .detail = out.say(Message::try_find, {{"colour", out.colour(side)}}),
            .disc = side};
  }
  if (!again.judged) return busy_caption(out, Message::checking);
  const JudgedMove& move = *again.judged;
  const int column = again.board.last_column();
  const bool is_best = move.mark() == Mark::best;
  Caption caption{.headline = out.say(is_best           ? Message::try_right
                                      : move.is_sound() ? Message::try_sound
                                                        : Message::try_wrong),
                  .ink = ink_of(move.is_sound() ? move.mark() : Mark::mistake),
                  .disc = side};
  if (is_best) {
    caption.detail = verdict_words(out, move, again.board);
  } else {
    caption.detail = move.refutation() ? explanation_words(out, *move.explanation, column)
                                       : cost_words(out, move.judgement, column);
  }
  return caption;
}

Caption strategy_caption(const Composer& out, const StrategyTry& trying) {
  const Drill& drill = trying.drill;
  if (drill.is_done())
    return {.headline = result_words(out, drill.board()),
            .detail = out.say(Message::strategy_done),
            .ink = Ink::good,
            .disc = drill.board().winner()};
  return {.headline = out.say(Message::strategy_title),
          .detail = follow_up_words(out, trying.strategy),
          .disc = drill.player()};
}

}  // namespace

// An explanation comes first, since it is the one that is drawn.
const FollowUp* shown_follow_up(const JudgedMove& move) {
  return move.follow_up && !move.explanation && move.mark() == Mark::best ? &*move.follow_up : nullptr;
}

Caption review_caption(const Composer& out, const ReviewScreen& screen) {
  if (const auto* line = screen.aside<SideLine>()) return line_caption(out, *line);
  if (const auto* again = screen.aside<SecondTry>()) return try_caption(out, *again);
  if (const auto* trying = screen.aside<StrategyTry>()) return strategy_caption(out, *trying);
  return game_caption(out, screen.review(), screen.board());
}

}  // namespace connect4
