#include <connect4/store/fact.h>
#include <connect4/store/fact_text.h>

namespace connect4 {
namespace {

// Of two facts under one key, that with the higher number stands. A deletion has the revision after the
// game's last, so a game with that same revision was played on in another tab meanwhile, and outranks it.
struct Newness {
  std::int64_t operator()(const Game& game) const { return (2 * std::int64_t{game.revision}) + 1; }
  std::int64_t operator()(const Deletion& deletion) const { return 2 * std::int64_t{deletion.revision}; }
  std::int64_t operator()(const Room& room) const { return room.changed; }
  std::int64_t operator()(const auto& dated) const { return dated.date; }
};

}  // namespace

Fact merged(const Fact& one, const Fact& two) {
  const Game* first = std::get_if<Game>(&one);
  const Game* second = std::get_if<Game>(&two);
  if (first != nullptr && second != nullptr) return merged(*first, *second);
  if (std::holds_alternative<Room>(one) && std::holds_alternative<Room>(two))
    return merged(*std::get_if<Room>(&one), *std::get_if<Room>(&two));
  const std::int64_t lead = std::visit(Newness{}, one) - std::visit(Newness{}, two);
  return lead > 0 || (lead == 0 && to_text(one) > to_text(two)) ? one : two;
}

}  // namespace connect4
