#include <connect4/app/puzzle_choice.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

using enum Message;

// What is said of a theme.
struct ThemeWords {
  Message title;
  // Of a move, by its role.
  Message made;
  Message allowed;
  Message missed;
  // In a hint: the player's own chance, the opponent's, and what the hinted move does about the second.
  Message look_for;
  Message beware;
  Message stops;
};

const ThemeWords& words_on(MoveTheme theme) {
  static constexpr std::array<ThemeWords, move_theme_names.size()> table = {{
      {motif_missed_win, why_missed_win, why_missed_win, why_missed_win, look_four, look_four, look_four},
      {motif_missed_block, why_missed_block, why_missed_block, why_missed_block, beware_four, beware_four,
       beware_four},
      {motif_played_under, why_played_under, why_played_under, why_played_under, beware_under, beware_under,
       stop_under},
      {motif_double, why_double_made, why_double_allowed, why_double_missed, look_double, beware_double,
       stop_double},
      {motif_stacked, why_stacked_made, why_stacked_allowed, why_stacked_missed, look_stacked, beware_stacked,
       stop_stacked},
      {motif_forcing, why_forcing_made, why_forcing_allowed, why_forcing_missed, look_forcing, beware_forcing,
       stop_forcing},
      {motif_odd, why_waiting_made, why_waiting_allowed, why_waiting_missed, look_odd, beware_under,
       stop_under},
      {motif_even, why_waiting_made, why_waiting_allowed, why_waiting_missed, look_even, beware_under,
       stop_under},
      {motif_zugzwang, why_zugzwang, why_zugzwang, why_zugzwang, why_zugzwang, beware_under, stop_under},
  }};
  return table[static_cast<std::size_t>(theme)];
}

std::string say_of(const Composer& out, Message message, const Explanation& explanation, int column) {
  const Record& line = explanation.line;
  const Side winner = explanation.winner();
  // The winner's moves, short of the four.
  std::string moves;
  for (int index = explanation.index; index < line.size() - 1; ++index) {
    if (side_to_move(index) == winner)
      moves.append(moves.empty() ? "" : ", ").append(column_text(line[index]));
  }
  return out.say(message, {{"winner", out.colour(winner)},
                           {"loser", out.colour(other(winner))},
                           {"column", column + 1},
                           {"better", line[explanation.index] + 1},
                           {"at", column_of(explanation.cells) + 1},
                           {"row", row_of(explanation.cells) + 1},
                           {"second", column_of(std::bit_floor(explanation.cells)) + 1},
                           {"moves", moves}});
}

bool is_open_three(const Explanation& explanation) {
  const std::vector<Threat> threats = explanation.threats();
  return explanation.theme == MoveTheme::double_threat && explanation.is_forced() && threats.size() == 2 &&
         std::popcount(threats[0].four & threats[1].four) == 3;
}

std::string what_words(const Composer& out, const TurnHint::Found& hint) {
  if (const std::optional<Explanation>& explanation = hint.explanation) {
    const ThemeWords& words = words_on(explanation->theme);
    const Message warning = is_open_three(*explanation) ? beware_open_three : words.beware;
    return say_of(out, explanation->role == MoveRole::allowed ? warning : words.look_for, *explanation, 0);
  }
  constexpr std::array<Message, reason_names.size()> by_reason = {
      look_four,         beware_four,    look_double, look_only_win,
      look_quickest_win, look_only_draw, look_draw,   look_longest_defence};
  const Side rival = other(out.screen.board().position().mover());
  return out.say(by_reason[static_cast<std::size_t>(hint.advice.reason)], {{"winner", out.colour(rival)}});
}

std::string where_words(const Composer& out, Bitboard where) {
  if (where == 0) return "";
  const int left = column_of(where) + 1;
  const int right = column_of(std::bit_floor(where)) + 1;
  const bool is_discs = (where & ~out.screen.board().position().occupied()) == 0;
  return out.say(is_discs ? where_discs : where_columns,
                 {{"first", left}, {"last", right}, {"count", right - left + 1}});
}

std::string column_words(const Composer& out, const TurnHint::Found& hint) {
  const Position& position = out.screen.board().position();
  const std::optional<Explanation>& explanation = hint.explanation;
  const int column = hint.advice.column;
  std::string plain = advice_words(out, hint.advice, position);
  if (!explanation) {
    const bool follows =
        hint.follow_up && hint.follow_up->follower() == position.mover() && hint.follow_up->pairs.empty();
    return follows ? sentences({plain, out.say(then_follow_up)}) : plain;
  }
  if (explanation->theme < MoveTheme::played_under) return plain;
  const ThemeWords& words = words_on(explanation->theme);
  const std::string reason =
      say_of(out, explanation->is_error() ? words.stops : words.made, *explanation, column);
  return explanation->theme == MoveTheme::played_under ? sentences({plain, reason}) : reason;
}

}  // namespace

std::string theme_title(const Composer& out, MoveTheme theme) { return out.say(words_on(theme).title); }

std::string topic_title(const Composer& out, std::string_view topic) {
  // A puzzle is named for what is to be done, and not for the error of failing to.
  constexpr std::array remedies = {topic_make_four, topic_block, topic_keep_out};
  const std::optional<MoveTheme> named = parse_name<MoveTheme>(move_theme_names, topic);
  if (!named) return out.say(topic == defence_topic ? topic_defence : topic_any);
  return *named <= MoveTheme::played_under ? out.say(remedies[static_cast<std::size_t>(*named)])
                                           : theme_title(out, *named);
}

std::string ending_title(const Composer& out, const Record& game) {
  const std::optional<Explanation> found = ending_of(game);
  return found ? out.say(ending_named, {{"theme", theme_title(out, found->theme)}}) : "";
}

std::string explanation_words(const Composer& out, const Explanation& explanation, int column) {
  const ThemeWords& words = words_on(explanation.theme);
  const std::array by_role = {words.made, words.made, words.allowed, words.missed, why_spoiled};
  return say_of(out, by_role[static_cast<std::size_t>(explanation.role)], explanation, column);
}

Message verdict_message(Mark mark) {
  constexpr std::array by_mark = {verdict_best, verdict_slower, verdict_mistake, verdict_blunder};
  return by_mark[static_cast<std::size_t>(mark)];
}

std::string follow_up_words(const Composer& out, const FollowUp& strategy) {
  return sentences({out.say(strategy.outcome == Outcome::win ? follow_up_wins : follow_up_draws,
                            {{"colour", out.colour(strategy.follower())}}),
                    strategy.pairs.empty() ? "" : out.say(follow_up_pairs)});
}

std::string cost_words(const Composer& out, const Judgement& judgement, int column) {
  const bool was_won = judgement.best.outcome() == Outcome::win;
  Message message = was_won ? wins_later : loses_sooner;
  if (judgement.verdict == Verdict::mistake) {
    const bool draws = judgement.played.outcome() == Outcome::draw;
    message = !was_won ? draw_into_loss : draws ? win_into_draw : win_into_loss;
  }
  return out.say(message, {{"column", column + 1},
                           {"played", judgement.played.winner_moves(judgement.index)},
                           {"best", judgement.best.winner_moves(judgement.index)}});
}

std::string hint_title(const Composer& out, const TurnHint& hint) {
  return out.say(hint_step,
                 {{"number", static_cast<int>(hint.step)}, {"total", static_cast<int>(HintStep::column)}});
}

std::string hint_words(const Composer& out, const TurnHint& hint) {
  if (!hint.found) return "";
  if (hint.step == HintStep::column) return column_words(out, *hint.found);
  return hint.step == HintStep::what ? what_words(out, *hint.found) : where_words(out, hint.found->where);
}

std::string threats_words(const Composer& out) {
  const Position& position = out.screen.board().position();
  const bool any = (position.mover_threats() | position.opponent_threats()) != 0;
  return out.say(any ? threats_odd_and_even : threats_none,
                 {{"first", out.colour(Side::first)}, {"second", out.colour(Side::second)}});
}

Caption busy_caption(const Composer& out, Message headline) {
  return {.headline = out.say(headline), .detail = waiting_words(out), .busy = !out.app.covered};
}

Caption download_failure_caption(const Composer& out, Message headline) {
  return {
      .headline = out.say(headline),
      .detail = out.say(no_puzzles_text),
      .ink = Ink::bad,
      .buttons = {{.name = retry, .icon = Icon::again, .action = RetryDownload{}, .look = Look::primary}}};
}

Block coach_caption_block(const Composer& out, const Caption& caption) {
  constexpr float headline_and_three_lines = 62;
  Block block = caption_block(out, caption);
  if (out.is_low()) return block;
  block.tight = std::max(block.tight, headline_and_three_lines);
  block.roomy = std::max(block.roomy, is_wide(out) ? 104.0F : 84.0F);
  return block;
}

}  // namespace connect4
