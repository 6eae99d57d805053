#include <connect4/app/online_dialogs.h>

namespace connect4 {

CodeDialog::CodeDialog(App& app, const Screen& screen) : link_(app.link_to(screen.place(app))) {
  app.effects.online.code = link_;
}

bool CodeDialog::update(App& /*app*/, const Action& action) {
  if (const auto* code = action.as<TakeCode>()) modules_ = code->modules;
  return action.is<TakeCode>();
}

}  // namespace connect4
