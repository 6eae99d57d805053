// The row at the top of a screen: its title, between Close and Menu.
#pragma once

#include <connect4/view/controls.h>

#include <optional>
#include <string_view>

namespace connect4 {

struct HeaderButtons {
  std::optional<Button> before_title{};
  std::optional<Button> after_title{};
};

void add_header(Composer& out, Rect rect, std::string_view title, const HeaderButtons& more = {});

}  // namespace connect4
