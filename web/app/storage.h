// What comes into the library from outside: the browser's store, other tabs, files and older releases.
#pragma once

#include <connect4/app/events.h>
#include <connect4/app/state.h>

namespace connect4 {

void open_store(State& state, const event::StoreOpened& opened);
void take_records(State& state, const event::Stored& stored);
void note_store_failure(State& state);
void take_backup(State& state, const event::BackupChosen& chosen);
// Takes in the data of the release that this one replaces: a backup, or format 1.
void inherit(State& state, std::string_view text);

}  // namespace connect4
