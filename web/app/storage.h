// Keeps the state and the browser's storage in step, with other tabs writing to it too.
#pragma once

#include <connect4/app/events.h>

#include <string_view>

namespace connect4 {

// Adopts what is stored, at the start of a visit or under a new key.
void restore(State& state, std::string_view stored);
// Counts the state as saved, so that a game merely opened is not written over one being played.
void mark_synced(State& state);

// Takes in another tab's tally and puzzles. Its game and settings stay its own.
void absorb(State& state, std::string_view stored);

// A save takes two steps, so that it builds on what the storage holds at that instant.
void ask_to_save(State& state, Effects& effects);
void save_over(State& state, std::string_view stored, Effects& effects);
void note_store_failure(State& state);

}  // namespace connect4
