#include <connect4/view/dialog.h>
#include <connect4/view/trouble_dialog.h>

namespace connect4 {

void add_engine_trouble(Composer& out, const Notice& cause) {
  const std::optional<Request> request = out.screen.wanted_request(out.app);
  const bool for_hint = request && request->task == Task::hint;
  add_dialog(out, Message::trouble_title, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::trouble_title));
    add_dialog_text(out, rest,
                    out.say(Message::trouble_text, {{"cause", to_words(cause, out.locale.words)}}));
    add_dialog_buttons(
        out, rest,
        {for_hint ? close_button(Message::cancel, CancelHint{}) : menu_button(),
         {.name = Message::retry, .icon = Icon::again, .action = RetryEngine{}, .look = Look::primary}});
  });
  out.scene.home = id_of(Message::retry);
}

}  // namespace connect4
