#include <connect4/app/judged_move.h>
#include <connect4/app/verdicts.h>

#include <cassert>

namespace connect4 {
namespace {

std::uint64_t move_key(const Record& move) {
  assert(!move.empty());
  return (move.position().key() * column_count) + move.last_column();
}

}  // namespace

std::optional<Mark> Verdicts::of(const Record& move) const {
  const auto found = move.empty() ? marks_.end() : marks_.find(move_key(move));
  return found != marks_.end() ? found->second : std::nullopt;
}

void Verdicts::follow(const MoveTree& tree) {
  next_ = last_unjudged(tree.current());
  if (!next_) next_ = last_unjudged(tree.line());
  for (const Record& line : tree.lines()) {
    if (!next_) next_ = last_unjudged(line);
  }
}

std::optional<Request> Verdicts::wanted_request() const {
  return next_ ? std::optional(attempt_request(*next_)) : std::nullopt;
}

void Verdicts::take_reply(const Request& request, const Reply& reply) {
  if (!reply.is_last()) return;
  const std::optional<JudgedMove> judged = judged_move(request, reply);
  marks_[move_key(request.record)] = judged ? std::optional(judged->mark()) : std::nullopt;
  next_.reset();
}

void Verdicts::give_up(const Request& request) { take_reply(request, {}); }

// A line is judged from its end, where searches are short, and leave the solver's table warm for earlier
// moves.
std::optional<Record> Verdicts::last_unjudged(const Record& line) const {
  std::optional<Record> latest;
  for (Record move; move != line;) {
    move.play(line[move.size()]);
    if (!marks_.contains(move_key(move))) latest = move;
  }
  return latest;
}

}  // namespace connect4
