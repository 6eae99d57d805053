// What screens share that have no board, and are read a page at a time.
#pragma once

#include <connect4/app/screen.h>

#include <algorithm>

namespace connect4 {

struct ListFrom {
  int index = 0;
};

class PagedScreen : public Screen {
 public:
  Place place(const App& /*app*/) const override { return place_; }
  bool shows_address() const override { return false; }
  bool update(App& /*app*/, const Action& action) override {
    if (const auto* list = action.as<ListFrom>()) place_.listed = std::max(list->index, 0);
    return action.is<ListFrom>();
  }
  const Record& board() const override { return place_.setup.position; }

  // An item on the page that is open. How many a page holds is for the layout to say.
  int listed() const { return place_.listed; }

 protected:
  explicit PagedScreen(const Place& place) : place_{.mode = place.mode, .listed = place.listed} {}
  ~PagedScreen() = default;

 private:
  Place place_;
};

}  // namespace connect4
