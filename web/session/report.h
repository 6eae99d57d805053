// Nodes and effects in the shapes that the browser is given.
#pragma once

#include <connect4/app/app.h>
#include <connect4/session/boundary.h>
#include <connect4/view/scene.h>

#include <string>
#include <vector>

namespace connect4 {

std::vector<MirrorNode> mirror_of(const Scene& scene, bool plain);
void add_effects(Update& update, Effects effects, const App& app, const Catalogue& words);
// Empty for a game that is not over.
std::string result_text(std::optional<Result> result);
Colours colours_of(bool night);

}  // namespace connect4
