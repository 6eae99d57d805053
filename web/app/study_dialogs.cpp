#include <connect4/app/analysis_screen.h>
#include <connect4/app/study_dialogs.h>
#include <connect4/game/notation_grid.h>
#include <connect4/game/notation_study.h>

namespace connect4 {
namespace {

// Null, and the dialog closes, if the screen is another. The history can restore a dialog over the front
// door, when the analysis that it was over has been deleted.
const AnalysisScreen* analysis_under(App& app, const Screen& screen) {
  if (screen.place(app).mode == AnalysisScreen::mode) return static_cast<const AnalysisScreen*>(&screen);
  app.next = CloseDialog{};
  return nullptr;
}

std::string text_to_copy(const Game& game, CopyAs::Form form) {
  if (form == CopyAs::Form::moves) return to_text(game.record());
  return form == CopyAs::Form::grid ? to_grid(game.record().position()) : to_annotated_text(study_of(game));
}

}  // namespace

StudyDialog::StudyDialog(App& app, const Screen& screen) {
  if (const AnalysisScreen* analysis = analysis_under(app, screen)) {
    game_ = analysis->game();
    can_undo_delete_ = analysis->can_undo_delete();
  }
}

bool StudyDialog::update(App& app, const Action& action) {
  if (const auto* copy = action.as<CopyAs>()) {
    app.effects.copy = copied_ = text_to_copy(game_, copy->form);
  } else if (action.is<SavePicture>()) {
    copied_.clear();
    app.effects.save_picture = true;
  } else if (const auto* ended = action.as<ExportEnded>(); ended != nullptr && ended->has_worked) {
    app.notice = copied_.empty() ? Message::picture_saved : Message::copied;
    app.next = CloseDialog{};
  } else if (ended != nullptr) {
    has_failed_ = true;
    if (copied_.empty()) app.notice = Message::picture_failed;
  } else {
    return false;
  }
  return true;
}

CommentDialog::CommentDialog(App& app, const Screen& screen) : move_(screen.board()) {
  if (const AnalysisScreen* analysis = analysis_under(app, screen))
    draft_ = comment_on(analysis->game(), move_);
}

bool CommentDialog::update(App& app, const Action& action) {
  if (const auto* edit = action.as<Edit>()) {
    draft_ = edit->text;
  } else if (action.is<Confirm>()) {
    app.next = SetComment{move_, draft_};
  } else {
    return false;
  }
  return true;
}

PlayOnDialog::PlayOnDialog(App& app, const Screen& screen) : position_(screen.board()), draft_(app.settings) {
  // Whoever plays on from a position most likely wants the next move.
  draft_.side = position_.position().mover();
}

bool PlayOnDialog::update(App& app, const Action& action) {
  if (const auto* choice = action.as<Choose>()) {
    draft_.apply(*choice);
  } else if (action.is<Confirm>()) {
    if (draft_.timers != app.settings.timers)
      save_choice(app.library, app.attributes, switch_to(Setting::timers, draft_.timers), app.date);
    Game game = app.new_game(position_, draft_.seats());
    game.helped = true;
    app.next = Go{place_of(game)};
  } else {
    return false;
  }
  return true;
}

}  // namespace connect4
