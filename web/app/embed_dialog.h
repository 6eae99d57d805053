// The snippet that puts the screen under this dialog, or a diagram of its board, into a web page.
#pragma once

#include <connect4/app/screen.h>

#include <string>

namespace connect4 {

struct EmbedAsDiagram {
  bool on = false;
};

class EmbedDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "embed";

  EmbedDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  bool is_diagram() const { return is_diagram_; }
  const Place& place() const { return is_diagram_ ? diagram_ : screen_; }

 private:
  Place screen_;
  Place diagram_;
  bool is_diagram_ = false;
};

// Asks for this text to be put on the clipboard.
struct CopySnippet {
  std::string text;
};

// The screen's place. An invitation is a secret, so a game with a distant friend gives a diagram of its
// board.
Place embedded_place(const App& app, const Screen& screen);
// The element with its script. `link_words` show where that cannot load.
std::string embed_snippet(const App& app, const Place& place, std::string_view link_words);
// embed.html, with its form filled in. Empty if the site's address is not known.
std::string embed_page_url(const App& app, const Place& place);

}  // namespace connect4
