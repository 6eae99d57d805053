// The verdicts on a study's moves, which the engine gives one by one when it has nothing else to do.
#pragma once

#include <connect4/protocol/messages.h>
#include <connect4/store/move_tree.h>

#include <cstdint>
#include <map>
#include <optional>

namespace connect4 {

class Verdicts {
 public:
  // Of the last of these moves.
  std::optional<Mark> of(const Record& move) const;

  // Chooses the move to judge next: the current one, then those of its line, then the rest.
  void follow(const MoveTree& tree);
  std::optional<Request> wanted_request() const;
  void take_reply(const Request& request, const Reply& reply);
  // The move is left without a verdict.
  void give_up(const Request& request);

 private:
  std::optional<Record> last_unjudged(const Record& line) const;

  // By the position after a move, and its column. Empty for a move that could not be judged.
  std::map<std::uint64_t, std::optional<Mark>> marks_;
  std::optional<Record> next_;
};

}  // namespace connect4
