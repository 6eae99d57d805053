// The topics of puzzles, and the boards of one topic a page at a time.
#pragma once

#include <connect4/app/screen.h>

#include <string_view>
#include <vector>

namespace connect4 {

// No topic goes back to them all.
struct ListTopic {
  std::string_view topic;
};
struct ListPage {
  int first = 0;
};

class PuzzleListDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "puzzle-list";
  static constexpr int page_size = 6;

  PuzzleListDialog(App& /*app*/, const Screen& /*screen*/) {}
  bool update(App& app, const Action& action) override;

  std::string_view topic() const { return topic_; }
  // The topic's puzzles, easiest first, and the first of them on the page. It opens at the player's rating.
  const std::vector<int>& indices() const { return indices_; }
  int first() const { return first_; }

 private:
  std::string_view topic_;
  std::vector<int> indices_;
  int first_ = 0;
};

}  // namespace connect4
