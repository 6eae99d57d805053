#include <connect4/app/drill.h>
#include <connect4/app/judged_move.h>
#include <connect4/game/threats.h>

namespace connect4 {
namespace {

// Any move, but none that loses at once while there is another.
int stubborn_move(const Position& position, Random& random) {
  Bitboard choices = safe_moves(position) != 0 ? safe_moves(position) : position.playable();
  for (int skipped = random.below(std::popcount(choices)); skipped > 0; --skipped) choices &= choices - 1;
  return column_of(choices);
}

}  // namespace

Drill::Drill(const Record& start, const FollowUp& strategy, Random& random) {
  Record& line = step_.line = start;
  while (!line.is_over()) {
    const Position before = line.position();
    line.play(stubborn_move(before, random));
    if (!line.play(strategy.answer(before, line.last_column()))) break;
  }
  step_.is_guided = true;
  board_ = step_.start = line.prefix(start.size() + 1);
}

bool Drill::update(App& app, const Action& action) {
  if (const auto* dropped = action.as<Drop>()) {
    drop(app, dropped->column);
  } else if (action.is<AskHint>()) {
    is_hinted_ = true;
  } else if (action.is<Undo>()) {
    board_ = is_wrong_ ? board_.prefix(board_.size() - 1) : step_.start;
    is_wrong_ = false;
    refutation_.reset();
  } else {
    return false;
  }
  return true;
}

void Drill::settle(App& app) {
  if (!app.is_due(next_wake_ms(app))) return;
  board_.play(step_.line[board_.size()]);
  app.effects.moves.push_back({.record = board_, .by_computer = true});
}

std::optional<double> Drill::next_wake_ms(const App& app) const {
  if (app.covered || is_wrong_ || is_done() || is_players_turn()) return std::nullopt;
  return moved_ms_ + app.thinking_ms();
}

std::optional<Request> Drill::wanted_request() const {
  return is_wrong_ && !is_judged_ ? std::optional(attempt_request(board_)) : std::nullopt;
}

void Drill::take_reply(const Request& request, const Reply& reply) {
  const std::optional<JudgedMove> judged = judged_move(request, reply);
  is_judged_ = judged.has_value();
  if (judged) refutation_ = judged->refutation();
}

void Drill::replay(const Record& board) {
  while (board != board_ && board.starts_with(board_) && !is_wrong_ && !is_done()) {
    if (is_players_turn()) {
      play_for_player(board[board_.size()]);
    } else {
      board_.play(step_.line[board_.size()]);
    }
  }
}

std::optional<int> Drill::shown_column() const {
  if (!is_players_turn() || !(step_.is_guided || is_hinted_)) return std::nullopt;
  return step_.line[board_.size()];
}

bool Drill::is_right(int column) const {
  return column == step_.line[board_.size()] || step_.accepts(board_, column);
}

void Drill::drop(App& app, int column) {
  if (app.covered || !is_players_turn() || !app.check_room(board_, column)) return;
  if (step_.is_guided && !is_right(column)) {
    app.notice = Notice(Message::drill_play_the_ring, {{"column", step_.line[board_.size()] + 1}});
    return;
  }
  play_for_player(column);
  app.effects.moves.push_back({board_});
  moved_ms_ = app.now_ms;
}

void Drill::play_for_player(int column) {
  is_wrong_ = !is_right(column);
  board_.play(column);
  is_hinted_ = false;
  // The plainest errors need no engine, so the first lessons never wait for it.
  const std::optional<Explanation> oversight = find_oversight(board_, board_.size() - 1);
  is_judged_ = oversight.has_value();
  if (is_wrong_ && oversight && oversight->role == MoveRole::allowed) refutation_ = oversight;
}

}  // namespace connect4
