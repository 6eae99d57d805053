#include <connect4/game/explanation.h>

#include <algorithm>
#include <cassert>

namespace connect4 {

int Explanation::threat_run() const {
  int run = 0;
  for (int count = line.size() - 2; count > index; count -= 2) {
    if (line.prefix(count).position().blocking_moves() == 0) break;
    ++run;
  }
  return run;
}

int Explanation::made_at() const {
  int count = 0;
  while (count < line.size() && (cells & ~line.prefix(count).position().threats(winner())) != 0) ++count;
  return count;
}

int Explanation::shown_at() const {
  if (theme == MoveTheme::missed_win) return index;
  // A threat that waits for the board to fill is shown as soon as it stands, and the rest as the trap closes.
  const bool waits = theme == MoveTheme::odd_threat || theme == MoveTheme::even_threat ||
                     (theme == MoveTheme::stacked_threat && !is_forced());
  return waits ? std::max(made_at(), index + 1) : line.size() - 2;
}

std::vector<Threat> Explanation::threats() const {
  std::vector<Threat> found = threats_of(line.prefix(shown_at()).position(), winner());
  std::erase_if(found, [this](const Threat& threat) { return (threat.cell & cells) == 0; });
  return found;
}

Mark mark_of(Verdict verdict, const std::optional<Explanation>& explanation) {
  if (verdict == Verdict::best) return Mark::best;
  const bool is_blunder =
      explanation && (explanation->theme == MoveTheme::missed_win ||
                      (explanation->role == MoveRole::allowed && explanation->is_forced()));
  if (is_blunder) return Mark::blunder;
  return verdict == Verdict::slower ? Mark::slower : Mark::mistake;
}

std::optional<Explanation> find_oversight(const Record& record, int index) {
  assert(index >= 0 && index < record.size());
  Record line = record.prefix(index);
  const Position before = line.position();
  const Bitboard move = before.landing_cell(record[index]);

  if (const Bitboard wins = before.winning_moves(); wins != 0) {
    if ((wins & move) != 0) return std::nullopt;
    line.play(column_of(wins));
    return Explanation{MoveTheme::missed_win, MoveRole::missed, index, line, wins};
  }

  const auto allowed = [&](MoveTheme theme, Bitboard cell) {
    line.play(record[index]);
    line.play(column_of(cell));
    return Explanation{theme, MoveRole::allowed, index, line, cell};
  };
  const Bitboard blocks = before.blocking_moves();
  if (std::popcount(blocks) == 1 && blocks != move) return allowed(MoveTheme::missed_block, blocks);
  const Bitboard opened = (move << 1) & before.opponent_threats();
  if (opened != 0 && safe_moves(before) != 0) return allowed(MoveTheme::played_under, opened);
  return std::nullopt;
}

std::optional<Explanation> ending_of(const Record& record) {
  if (!record.winner()) return std::nullopt;
  const int last_defence = record.size() - 2;
  if (const auto oversight = find_oversight(record, last_defence)) return oversight;

  const Bitboard blocks = record.prefix(last_defence).position().blocking_moves();
  if (std::popcount(blocks) > 1) {
    return Explanation{MoveTheme::double_threat, MoveRole::made, last_defence - 1, record, blocks};
  }
  const Bitboard cell = record.prefix(last_defence + 1).position().landing_cell(record.last_column());
  const MoveTheme by_row = (cell & odd_rows) != 0 ? MoveTheme::odd_threat : MoveTheme::even_threat;
  Explanation ending{blocks != 0 ? MoveTheme::stacked_threat : by_row, MoveRole::made, 0, record,
                     blocks | cell};
  ending.index = ending.made_at() - 1;
  return ending;
}

}  // namespace connect4
