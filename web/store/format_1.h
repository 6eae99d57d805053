// Brings over what the first release kept in localStorage: one text, of lines of words.
#pragma once

#include <connect4/store/library.h>

#include <string_view>

namespace connect4 {

// The text itself is never changed, and the same text always gives the same keys. So a migration that is
// cut off, repeated, or run by two tabs at once ends as if it had run once. Text that is not ours is passed
// over. Returns false if it was ours and some of it could not be read.
bool migrate_format_1(Library& library, std::string_view text, Date now);

}  // namespace connect4
