#include <connect4/app/puzzle_choice.h>
#include <connect4/app/puzzle_list.h>

#include <algorithm>

namespace connect4 {

bool PuzzleListDialog::update(App& app, const Action& action) {
  const auto place_of_rating = [&](int rating) {
    return std::ranges::upper_bound(indices_, rating, {},
                                    [&](int index) { return app.puzzles[index].rating; });
  };
  if (const auto* list = action.as<ListTopic>()) {
    topic_ = list->topic;
    indices_.clear();
    for (int index = 0; index < std::ssize(app.puzzles); ++index) {
      if (fits_topic(app.puzzles[index], topic_))
        indices_.insert(place_of_rating(app.puzzles[index].rating), index);
    }
    first_ = static_cast<int>(place_of_rating(puzzle_standing(app.library).rating) - indices_.begin());
  } else if (const auto* page = action.as<ListPage>()) {
    first_ = page->first;
  } else {
    return false;
  }
  first_ = std::max(std::min(first_, static_cast<int>(indices_.size()) - 1), 0) / page_size * page_size;
  return true;
}

}  // namespace connect4
