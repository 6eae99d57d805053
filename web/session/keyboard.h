// What a key means on a scene.
#pragma once

#include <connect4/view/view.h>

#include <string>

namespace connect4 {

struct Key {
  // As the browser names it.
  std::string name;
  bool shift = false;
  bool repeat = false;
  // The element lies in a dialog of its host page, which Esc is to close.
  bool in_host_dialog = false;
};

struct KeyMeaning {
  // If not, it is the browser's.
  bool used = false;
  Action action{};
  // The node to move focus to.
  std::string focus{};
};

KeyMeaning read_key(const Scene& scene, const Node* focused, int cursor_column, const Key& key);

}  // namespace connect4
