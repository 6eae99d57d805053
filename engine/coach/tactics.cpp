#include <connect4/coach/tactics.h>

#include <cassert>
#include <ranges>
#include <vector>

namespace connect4 {
namespace {

using Columns = std::vector<int>;

// The mover's shortest win by threats that must each be blocked, from the first threat to the four, or
// nothing. It starts in one of `choices`. The mover must have no playable four.
Columns forced_win(const Position& position, Bitboard choices = all_cells, int threat_limit = cell_count) {
  Columns best;
  choices &= safe_moves(position);
  for (const int column : centre_out) {
    if ((choices & column_cells(column)) == 0) continue;
    const Position threatened = position.after(column);
    const Bitboard fours = threatened.blocking_moves();
    if (fours == 0) continue;
    const int block = column_of(fours);
    if (std::popcount(fours) > 1) return {column, block, column_of(fours & (fours - 1))};

    const Position blocked = threatened.after(block);
    Columns rest;
    if (blocked.winning_moves() != 0) {
      rest = {block};
    } else if (threat_limit > 1) {
      rest = forced_win(blocked, all_cells, threat_limit - 1);
    }
    if (rest.empty() || (!best.empty() && best.size() <= rest.size() + 2)) continue;
    best = {column, block};
    best.insert(best.end(), rest.begin(), rest.end());
    threat_limit = static_cast<int>(rest.size()) / 2;
  }
  return best;
}

// The forced win of whoever is to move after `line`.
std::optional<Explanation> explain_forced_win(Record line, int index, MoveRole role,
                                              Bitboard choices = all_cells) {
  if (line.is_over() || line.position().winning_moves() != 0) return std::nullopt;
  const Columns columns = forced_win(line.position(), choices);
  if (columns.empty()) return std::nullopt;
  for (const int column : columns) line.play(column);
  const Explanation ending = ending_of(line).value();
  return Explanation{columns.size() > 3 ? MoveTheme::forcing_line : ending.theme, role, index, line,
                     ending.cells};
}

// For the winner.
Score score_of(const Explanation& explanation) { return Score::win_now(explanation.line.size() - 1); }

std::optional<Explanation> allowed_by(const Record& before, int column) {
  return explain_forced_win(before.after(column), before.size(), MoveRole::allowed);
}

std::optional<Explanation> find_allowed(const Record& before, int column, const Judgement& judgement) {
  const auto allowed = allowed_by(before, column);
  if (!allowed || judgement.best <= -score_of(*allowed)) return std::nullopt;
  // If the best move only makes the opponent's run of threats longer, the run was not this move's doing.
  if (allowed->theme == MoveTheme::forcing_line && allowed_by(before, judgement.best_column))
    return std::nullopt;
  return allowed;
}

std::optional<Explanation> find_missed(const Record& before, const Judgement& judgement) {
  const auto missed = explain_forced_win(before, before.size(), MoveRole::missed);
  if (!missed || score_of(*missed) <= judgement.played) return std::nullopt;
  return missed;
}

}  // namespace

std::optional<Explanation> find_tactic(const Record& record, const Judgement& judgement) {
  const int index = judgement.index;
  if (const auto oversight = find_oversight(record, index)) return oversight;
  const Record before = record.prefix(index);
  const int column = record[index];
  std::optional<Explanation> first;
  for (const auto& found : {explain_forced_win(before, index, MoveRole::made, column_cells(column)),
                            find_allowed(before, column, judgement), find_missed(before, judgement)}) {
    if (found && (!first || found->theme < first->theme)) first = found;
  }
  return first;
}

std::optional<Explanation> find_danger(const Record& record, int best_column) {
  const Position& position = record.position();
  assert(position.winning_moves() == 0 && position.blocking_moves() == 0);
  const Position passed(position.opponent_discs(), position.occupied());
  const Columns plan = forced_win(passed);
  if (!plan.empty() && !allowed_by(record, best_column)) {
    for (const int column : centre_out | std::views::reverse) {
      if ((safe_moves(position) & column_cells(column)) == 0) continue;
      if (forced_win(position.after(column)) == plan) return allowed_by(record, column);
    }
  }
  const Bitboard unsafe = position.playable() & ~safe_moves(position);
  if (unsafe == 0) return std::nullopt;
  return find_oversight(record.after(column_of(unsafe)), record.size());
}

std::optional<Explanation> find_zugzwang(const Record& record, int index) {
  Record line = record.prefix(index + 1);
  const Position position = line.position();
  if (line.is_over() || (position.winning_moves() | position.blocking_moves() | safe_moves(position)) != 0)
    return std::nullopt;
  const int column = column_of(position.playable());
  return Explanation{MoveTheme::zugzwang, MoveRole::made, index, line.after(column).after(column),
                     position.playable() << 1};
}

}  // namespace connect4
