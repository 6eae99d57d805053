#include <connect4/app/state.h>

#include <algorithm>

namespace connect4 {

bool Waiting::has_attribute() const {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<event::SetAttribute>(event); });
}

Screen& State::screen() {
  return *std::visit([](Screen& each) { return &each; }, any_screen);
}

const Screen& State::screen() const {
  return *std::visit([](const Screen& each) { return &each; }, any_screen);
}

Dialog* State::dialog() {
  return any_dialog ? std::visit([](Dialog& each) { return &each; }, *any_dialog) : nullptr;
}

std::string_view State::dialog_name() const {
  return any_dialog ? std::visit([](const auto& each) { return each.name; }, *any_dialog) : "";
}

}  // namespace connect4
