// How a visit begins, and how the element's attributes steer it afterwards.
#pragma once

#include <connect4/app/state.h>

#include <string>

namespace connect4 {

std::string settings_origin(const Attributes& attributes);
// Copies into the settings each attribute that differs from `before`.
void apply_to_settings(State& state, const Attributes& before);

// Resumes the saved game that belongs to the attributes, or sets up what they ask for.
void open_visit(State& state);
void reconfigure(State& state, const Attributes& attributes);

}  // namespace connect4
