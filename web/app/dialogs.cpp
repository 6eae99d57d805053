#include <connect4/app/analysis_screen.h>
#include <connect4/app/dialogs.h>
#include <connect4/game/notation_study.h>
#include <connect4/game/text.h>

namespace connect4 {
namespace {

// The side that was taken to start is named by its place, since the painted font may lack its symbol.
Notice note_on(const StudyReading& reading) {
  if (reading.note->cause != Cause::starter_assumed) return {Message::opened_with_note, *reading.note};
  return {Message::opened_with_starter, {{"column", reading.shown[0] + 1}}};
}

}  // namespace

bool OpenPositionDialog::update(App& app, const Action& action) {
  if (const auto* edit = action.as<Edit>()) {
    draft = edit->text;
  } else if (const std::size_t start = draft.find(invitation_name); action.is<Confirm>() && start != absent) {
    // An installed app or an embed has a store of its own, to which a friend's link does not lead.
    app.next = Go{parse_query(std::string_view(draft).substr(start))};
  } else if (action.is<Confirm>()) {
    const Parsed<StudyReading> reading = read_study(draft);
    if (!reading || reading->study.lines[0].empty()) {
      app.notice = Notice(Message::not_a_position, reading ? Refusal{Cause::no_moves} : reading.refusal());
    } else {
      if (reading->note) app.notice = note_on(*reading);
      app.next = Go{analysis_place(app, reading->study, reading->shown)};
    }
  } else {
    return false;
  }
  return true;
}

ShareLinkDialog::ShareLinkDialog(App& app, const Screen& screen)
    : link(app.link.empty() ? app.text_to_share(screen.place(app)) : app.link) {}

}  // namespace connect4
