// The conversation with the engine. Nothing else sends or cancels a request: after every event, what
// the engine should be doing is worked out afresh, so no change of screen or game can forget to.
#pragma once

#include <connect4/app/events.h>

#include <optional>
#include <string>

namespace connect4 {

// What the screen is waiting for, without an id.
std::optional<Request> wanted_request(const State& state);
void sync_engine(State& state, Effects& effects);

void receive(State& state, const Reply& reply, Effects& effects);
// The worker died, and may be replaced a few times.
void engine_lost(State& state, Effects& effects);
void engine_failed(State& state, const std::string& cause, Effects& effects);
void retry_engine(State& state);

}  // namespace connect4
