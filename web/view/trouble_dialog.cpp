// What is shown in place of endless thinking when the engine cannot answer.
#include <connect4/view/dialog.h>
#include <connect4/view/screens.h>

namespace connect4 {
namespace {

constexpr std::string_view title = "The engine cannot answer";

void fill_trouble(Composer& out, Rect& rest) {
  const Hint* hint = out.state.hint();
  const Button way_out = hint != nullptr && hint->pending()
                             ? Button{"Cancel", Icon::close, Verb::cancel_hint, "Escape"}
                             : menu_button;
  add_dialog_heading(out, rest, title);
  add_dialog_text(out, rest,
                  "It failed because " + out.state.engine.failure.value_or("") + ". Your game is safe.");
  add_dialog_buttons(out, rest,
                     {way_out, {"Retry", Icon::again, Verb::retry_engine, "", true, Look::primary}});
  out.scene.home = button_id("Retry");
}

}  // namespace

void add_engine_trouble(Composer& out) { add_dialog(out, "engine-trouble", title, fill_trouble); }

}  // namespace connect4
