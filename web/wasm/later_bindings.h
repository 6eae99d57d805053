// What the host may call only once the later part of the code has come, and so need not be in the first.
#pragma once

namespace connect4 {

void declare_later_types();
// Its types too.
void declare_later_bindings();

}  // namespace connect4
