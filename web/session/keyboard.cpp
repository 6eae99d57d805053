#include <connect4/session/keyboard.h>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

namespace connect4 {
namespace {

using Nodes = std::vector<const Node*>;

template <typename Test>
Nodes nodes_where(const Scene& scene, Test test) {
  Nodes found;
  for (const Node& node : scene.nodes) {
    if (test(node)) found.push_back(&node);
  }
  return found;
}

enum class AtEnds : std::uint8_t { stop, wrap };

// Where an arrow, Home or End leads from `from`, if the key is one of those.
const Node* step_along(const Nodes& row, const Node* from, std::string_view key, AtEnds at_ends) {
  assert(!row.empty());
  const int count = static_cast<int>(row.size());
  int index = static_cast<int>(std::ranges::find(row, from) - row.begin());
  if (key == "Home") return row.front();
  if (key == "End") return row.back();
  if (!key.starts_with("Arrow")) return nullptr;
  index += key == "ArrowLeft" || key == "ArrowUp" ? -1 : 1;
  return row[at_ends == AtEnds::wrap ? (index + count) % count : std::clamp(index, 0, count - 1)];
}

KeyMeaning read_tab(const Scene& scene, const Node* focused, bool backwards) {
  const Nodes stops = nodes_where(scene, [](const Node& node) { return node.focusable() && !node.skip_tab; });
  if (!scene.holds_focus || stops.empty()) return {};
  if (focused != nullptr && focused != (backwards ? stops.front() : stops.back())) return {};
  return {.used = true, .focus = (backwards ? stops.back() : stops.front())->id};
}

// A key that types a character, in any script, or one of the few named keys that the game uses. The rest,
// such as Shift and F5, are left to the browser.
bool is_game_key(std::string_view key) {
  return key.size() == 1 || key.starts_with("Arrow") || key == "Enter" || key == "Escape" || key == "Home" ||
         key == "End" || key == "Backspace" || static_cast<unsigned char>(key[0]) >= 0x80;
}

std::optional<KeyMeaning> read_shortcut(const Scene& scene, const std::string& key, bool repeat) {
  Action action;
  const auto bound =
      std::ranges::find_if(scene.shortcuts, [&](const Shortcut& shortcut) { return shortcut.key == key; });
  const auto button =
      std::ranges::find_if(scene.nodes, [&](const Node& node) { return node.shortcut == key; });
  if (bound != scene.shortcuts.end()) {
    action = bound->action;
  } else if (button == scene.nodes.end()) {
    return std::nullopt;
  } else if (!button->disabled || button->look == Look::column) {
    action = button->action;
  }
  // A held key may run through a game's moves, but never plays one.
  if (repeat && !action.is<Seek>()) action = {};
  return KeyMeaning{.used = true, .action = action};
}

KeyMeaning read_movement(const Scene& scene, const Node* focused, int cursor_column, std::string_view key) {
  const Node* cursor = scene.find(column_id(cursor_column));
  const Node* from = cursor != nullptr && cursor->id == scene.home ? cursor : focused;
  // Up and down scroll the page, except inside a dialog.
  const bool vertical = key == "ArrowUp" || key == "ArrowDown";
  if (from == nullptr || from->role != Role::button || (vertical && !scene.holds_focus)) return {};
  const Nodes row = nodes_where(
      scene, [&](const Node& node) { return node.role == Role::button && node.parent == from->parent; });
  const Node* next = step_along(row, from, key, AtEnds::stop);
  return next != nullptr ? KeyMeaning{.used = true, .focus = next->id} : KeyMeaning{};
}

}  // namespace

KeyMeaning read_key(const Scene& scene, const Node* focused, int cursor_column, const Key& key) {
  if (key.name == "Tab") return read_tab(scene, focused, key.shift);
  if (key.name.empty() || !is_game_key(key.name)) return {};
  if (key.name == "Escape" && key.in_host_dialog && !scene.is_dialog) return {};
  std::string name(key.name);
  if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] & ~0x20);
  const Role role = focused != nullptr ? focused->role : Role::none;
  const bool presses = name == "Enter" || name == " ";

  if (focused != nullptr && focused->takes_text() && name != "Enter" && name != "Escape") return {};
  if (scene.skip && name != "K") return {.used = true, .action = key.repeat ? Action() : scene.skip};
  // The browser clicks a focused button by itself, and would do so again and again for a held key.
  if (presses && (role == Role::button || role == Role::link)) return {.used = key.repeat};
  if (role == Role::radio) {
    const Nodes row = nodes_where(scene, [&](const Node& node) { return node.parent == focused->parent; });
    if (const Node* next = step_along(row, focused, name, AtEnds::wrap))
      return {.used = true, .action = next->action, .focus = next->id};
  }
  if (const std::optional<KeyMeaning> meaning = read_shortcut(scene, name, key.repeat)) return *meaning;
  if (const Node* home = scene.find(scene.home);
      presses && focused == nullptr && home != nullptr && home->role == Role::button) {
    return {.used = true, .action = key.repeat ? Action() : home->action};
  }
  return read_movement(scene, focused, cursor_column, name);
}

}  // namespace connect4
