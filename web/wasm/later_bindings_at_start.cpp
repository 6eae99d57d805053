// Only for the program that writes the TypeScript types, which sees no more than is declared as it starts.
#include <emscripten/bind.h>

#include "later_bindings.h"

EMSCRIPTEN_BINDINGS(later) { connect4::declare_later_bindings(); }
