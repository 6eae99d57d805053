// The dialogs of the analysis board: its rarer tools, the comment on a move, and Play on.
#pragma once

#include <connect4/app/screen.h>

#include <cstdint>
#include <string>

namespace connect4 {

struct CopyAs {
  enum class Form : std::uint8_t { moves, grid, annotated };

  Form form = Form::moves;
};
struct SavePicture {};

class StudyDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "study";

  StudyDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  const Game& game() const { return game_; }
  bool can_undo_delete() const { return can_undo_delete_; }
  // Text that the browser would not copy, for the player to copy instead.
  std::string_view uncopied() const { return has_failed_ ? std::string_view(copied_) : ""; }

 private:
  Game game_;
  bool can_undo_delete_ = false;
  // Empty for a picture.
  std::string copied_;
  bool has_failed_ = false;
};

class CommentDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "comment";

  CommentDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  const Record& move() const { return move_; }
  const std::string& draft() const { return draft_; }

 private:
  Record move_;
  std::string draft_;
};

// Starts a game from the board under it.
class PlayOnDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "play-on";

  PlayOnDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  const Settings& draft() const { return draft_; }

 private:
  Record position_;
  Settings draft_;
};

}  // namespace connect4
