// Where a visit begins, and where a change of the element's attributes leads afterwards.
#pragma once

#include <connect4/app/state.h>

namespace connect4 {

struct Arrival {
  // An unfinished game that suits the attributes comes before anything else.
  bool resumes = false;
  // The welcome dialog comes before a new game.
  bool welcomes = false;
};

// A game, or the welcome dialog.
Place home_place(App& app, Arrival arrival);
// What the attributes ask for at the start of a visit. A reload with no entry of the history to go by, as in
// an embed, opens the document that was last changed under these attributes, finished or not.
Place first_place(App& app, bool returning);
// Null if there is none that suits the attributes.
const Game* game_to_resume(const App& app);

// Takes the player where a change of the attributes leads, once the visit has started.
void follow_attributes(State& state, const Attributes& before);

}  // namespace connect4
