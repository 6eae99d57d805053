// What a key means on a scene.
#pragma once

#include <connect4/view/view.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

struct Key {
  // As the browser names it.
  std::string_view name;
  bool shift = false;
  bool repeat = false;
};

struct KeyMeaning {
  // If not, it is the browser's.
  bool used = false;
  std::optional<Action> action{};
  // The node to move focus to.
  std::string focus{};
};

KeyMeaning read_key(const State& state, const Scene& scene, const Node* focused, int cursor_column, Key key);

}  // namespace connect4
