// The ways to the Embed dialog, and to embed.html.
#pragma once

#include <connect4/view/controls.h>

#include <optional>

namespace connect4 {

Button embed_button();
// It is offered for as long as Share's notice stands, so that sharing a link takes one press.
std::optional<Button> embed_offer(const Composer& out);

}  // namespace connect4
