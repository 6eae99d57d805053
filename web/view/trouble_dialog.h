// What is shown in place of endless thinking when the engine cannot answer.
#pragma once

#include <connect4/view/composer.h>

namespace connect4 {

void add_engine_trouble(Composer& out, const Notice& cause);

}  // namespace connect4
