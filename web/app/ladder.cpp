#include <connect4/app/ladder.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

// A test holds them to the order of their measured ratings.
constexpr std::array<Contender, 10> contenders = {{
    {Strength::rated(150), Face::chick, Message::contender_pip, Message::style_pip},
    {Level::easy, Face::puppy, Message::level_easy, Message::style_easy},
    {Level::basic, Face::brick, Message::level_basic, Message::style_basic},
    {Strength::rated(750), Face::cat, Message::contender_juno, Message::style_juno},
    {Strength::rated(1000), Face::frog, Message::contender_otto, Message::style_otto},
    {Strength::rated(1250), Face::fox, Message::contender_vera, Message::style_vera},
    {Level::medium, Face::bear, Message::level_medium, Message::style_medium},
    {Strength::rated(1850), Face::owl, Message::contender_sage, Message::style_sage},
    {Level::hard, Face::wolf, Message::level_hard, Message::style_hard},
    {Level::perfect, Face::oracle, Message::level_perfect, Message::style_perfect},
}};

const Contender* first_contender(const auto& suits) {
  const auto contender = std::ranges::find_if(contenders, suits);
  return contender != contenders.end() ? &*contender : nullptr;
}

}  // namespace

std::span<const Contender> ladder() { return contenders; }

const Contender* contender_of(const Seat& opponent) {
  return first_contender([&](const Contender& contender) { return Seat{contender.strength} == opponent; });
}

bool is_beaten(const Library& library, const Contender& contender) {
  return library.tally().against({contender.strength})[CountedAs::win] > 0;
}

const Contender* next_goal(const Library& library, const Seat& opponent) {
  if (opponent.computer && !opponent.is_auto)
    return first_contender(
        [&](const Contender& contender) { return contender.strength > *opponent.computer; });
  constexpr int near = 100;
  const int rating = library.progress().rating() - near;
  return first_contender([&](const Contender& contender) {
    return !is_beaten(library, contender) &&
           rating_of(contender.strength) >= std::min(rating, rating_of(Level::perfect));
  });
}

}  // namespace connect4
