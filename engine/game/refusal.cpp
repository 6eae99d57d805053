#include <connect4/game/refusal.h>

#include <utility>

namespace connect4 {

Refusal Refusal::with(std::string_view name, std::string_view value) && {
  arguments.push_back({std::string(name), std::string(value)});
  return std::move(*this);
}

Refusal Refusal::with(std::string_view name, int value) && {
  return std::move(*this).with(name, std::to_string(value));
}

}  // namespace connect4
