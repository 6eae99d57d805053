// The panel in which a screen says what is going on, and offers the next step.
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
  // No panel is drawn under it, unless it has a detail.
  bool is_bare = false;
};

Block caption_block(const Composer& out, const Caption& caption);
// Room is kept for a banner all through a game, so that the board keeps still. In a small box none is.
float banner_height(const Composer& out);
Block with_banner_room(const Composer& out, const Block& block);
// After Share, Embed joins its buttons. The block does not grow for that, so the board keeps still.
void add_caption(Composer& out, Rect rect, const Caption& own);
// For a screen reader.
std::string spoken(const Composer& out, const Caption& caption);

}  // namespace connect4
