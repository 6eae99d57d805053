#include <connect4/app/ladder.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

// A test holds them to the order of their measured ratings.
constexpr std::array<Rung, 10> rungs = {{
    {Strength::rated(150), Face::chick, Message::rung_pip, Message::style_pip},
    {Level::easy, Face::puppy, Message::level_easy, Message::style_easy},
    {Level::basic, Face::brick, Message::level_basic, Message::style_basic},
    {Strength::rated(750), Face::cat, Message::rung_juno, Message::style_juno},
    {Strength::rated(1000), Face::frog, Message::rung_otto, Message::style_otto},
    {Strength::rated(1250), Face::fox, Message::rung_vera, Message::style_vera},
    {Level::medium, Face::bear, Message::level_medium, Message::style_medium},
    {Strength::rated(1850), Face::owl, Message::rung_sage, Message::style_sage},
    {Level::hard, Face::wolf, Message::level_hard, Message::style_hard},
    {Level::perfect, Face::oracle, Message::level_perfect, Message::style_perfect},
}};

const Rung* first_rung(const auto& suits) {
  const auto rung = std::ranges::find_if(rungs, suits);
  return rung != rungs.end() ? &*rung : nullptr;
}

}  // namespace

std::span<const Rung> ladder() { return rungs; }

const Rung* rung_of(const Seat& opponent) {
  return first_rung([&](const Rung& rung) { return Seat{rung.strength} == opponent; });
}

bool is_beaten(const Library& library, const Rung& rung) {
  return library.tally().against({rung.strength})[Standing::win] > 0;
}

const Rung* next_goal(const Library& library, const Seat& opponent) {
  if (opponent.computer && !opponent.is_auto)
    return first_rung([&](const Rung& rung) { return rung.strength > *opponent.computer; });
  constexpr int near = 100;
  const int rating = library.progress().rating() - near;
  return first_rung([&](const Rung& rung) {
    return !is_beaten(library, rung) &&
           rating_of(rung.strength) >= std::min(rating, rating_of(Level::perfect));
  });
}

}  // namespace connect4
