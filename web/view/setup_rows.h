// The rows that choose a game, in the welcome dialog and in the one that plays on from a position.
#pragma once

#include <connect4/view/composer.h>

namespace connect4 {

enum class Friends : std::uint8_t { left_out, offered };

// Focus goes to the first row, and Enter performs `start`.
void add_setup_rows(Composer& out, Rect& rest, const Settings& settings, const Action& start,
                    Friends friends = Friends::left_out);
// The field for the name that friends see. It is as high as a radio row.
void add_name_row(Composer& out, Rect rect);

}  // namespace connect4
