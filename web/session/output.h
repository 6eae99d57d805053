// Nodes and effects in the shapes that web/host/bridge.ts declares.
#pragma once

#include <connect4/session/json.h>
#include <connect4/view/scene.h>

#include <string>
#include <string_view>

namespace connect4 {

// The whole array.
std::string mirror_json(const Scene& scene, bool plain);

// Each adds to the open array of effects.
void write_effect(Json& json, const Effect& effect, const State& state);
void write_text_effect(Json& json, std::string_view kind, std::string_view text);
void write_error_event(Json& json, std::string_view message);

void write_result(Json& json, const Record& record);
void write_colours(Json& json, bool night);

}  // namespace connect4
