// The engine itself behind a rig, for tests of what the coach says.
#pragma once

#include <string>
#include <string_view>

#include "web/rig.h"

namespace connect4 {

// Answers the screen's requests through the protocol, and lets moves that make themselves be made, until it
// is still.
void think(Rig& rig);
// Each column is dropped and thought over.
void try_columns(Rig& rig, std::string_view columns);
// The most central of the best, from 1.
std::string best_column(const Rig& rig);

// On a phone.
Scene phone_scene(const Rig& rig);
// The headline and the detail, with a bar between them.
std::string caption_of(const Rig& rig);
// It must be there, and enabled.
void press(Rig& rig, std::string_view name);
bool can_press(const Rig& rig, std::string_view name);
// The names of the cells that lie under nodes with this look: "b1 f1".
std::string cells_with(const Rig& rig, Look look);

}  // namespace connect4
