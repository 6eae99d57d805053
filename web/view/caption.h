// The words of a screen: its header, and the card that says what is going on.
#pragma once

#include <connect4/view/controls.h>
#include <connect4/view/stage.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// A notice takes the place of its detail.
struct Caption {
  std::string headline;
  std::string detail{};
  Ink ink = Ink::text;
  std::optional<Side> disc{};
  bool busy = false;
  // Fills in for a missing detail where there is room, and is not worth reading out.
  std::string aside{};
  // The next step. They go here, where there was no control, so that none takes another's place under a
  // finger.
  std::vector<Button> buttons{};
  // A result, which is set larger and lifted off the ground.
  bool is_banner = false;
  // Its words lie on the ground until it has more to say than a headline and an aside.
  bool is_light = false;
};

Block caption_block(const Composer& out, const Caption& caption);
// Room is kept for a banner all through a game, so that the board keeps still. In a small box none is.
float banner_height(const Composer& out);
Block with_banner_room(const Composer& out, const Block& block);
// It adds Share's offer to the screen's own buttons, and the board keeps still for it.
void add_caption(Composer& out, Rect rect, const Caption& own);
// For a screen reader.
std::string spoken(const Composer& out, const Caption& caption);

// A title with Close and Menu, and maybe one more button after it and one before it.
void add_header(Composer& out, Rect rect, std::string_view title, const std::optional<Button>& extra = {},
                const std::optional<Button>& leading = {});

}  // namespace connect4
