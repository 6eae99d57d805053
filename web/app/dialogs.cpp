#include <connect4/app/analysis_screen.h>
#include <connect4/app/dialogs.h>
#include <connect4/game/notation.h>

namespace connect4 {

bool OpenPositionDialog::update(App& app, const Action& action) {
  if (const auto* edit = action.as<Edit>()) {
    draft = edit->text;
  } else if (action.is<Confirm>()) {
    const Parsed<Reading> reading = read_position(draft);
    if (!reading || reading->record.empty()) {
      app.notice = Notice(Message::not_a_position, reading ? Refusal{Cause::no_moves} : reading.refusal());
    } else {
      if (reading->note) app.notice = Notice(Message::opened_with_note, *reading->note);
      app.next = Go{analysis_place(MoveTree(reading->record))};
    }
  } else {
    return false;
  }
  return true;
}

ShareLinkDialog::ShareLinkDialog(App& app, const Screen& screen)
    : link(app.link.empty() ? app.link_to(screen.place(app)) : app.link) {}

}  // namespace connect4
