// Learn: the list of lessons, or one of them step by step.
#pragma once

#include <connect4/app/drill.h>
#include <connect4/app/screen.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// Help opens it too.
inline constexpr std::string_view first_lesson = "rules";

struct GoToStep {
  int index = 0;
};

class LessonScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "lesson";

  LessonScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  void settle(App& app) override;
  std::optional<double> next_wake_ms(const App& app) const override;
  std::optional<Request> wanted_request(const App& app) const override;
  void take_reply(App& app, const Request& request, const Reply& reply) override;
  const Record& board() const override { return drill_ ? drill_->board() : no_board_; }
  bool accepts_moves(const App& app) const override {
    return !app.covered && drill_ && drill_->is_players_turn();
  }

  // Empty for the list, and until the course has come.
  const std::optional<Drill>& drill() const { return drill_; }
  // Which lesson of the course, and which of its steps, the drill is.
  int lesson_index() const { return lesson_index_; }
  int step_index() const { return step_index_; }

 private:
  const Lesson& lesson(const App& app) const { return app.course.lessons()[lesson_index_]; }
  // The last step is done.
  bool is_at_end(const App& app) const;
  void open_lesson(App& app);
  void open_step(const App& app, int index);

  std::string name_;
  int lesson_index_ = 0;
  int step_index_;
  // The moves that had been made in this step before a reload or Back. The history keeps them as a game that
  // is never stored.
  std::optional<Game> to_replay_;
  std::optional<Drill> drill_;
  bool helped_ = false;
  bool is_solved_ = false;
  Record no_board_;
};

// Without a name it is the list.
Place lesson_place(std::string_view name = "");
// Whether its last exercise has been solved.
bool has_finished(const Library& library, const Lesson& lesson);
// The name of the lesson that teaches this theme.
std::string_view lesson_on(MoveTheme theme);

}  // namespace connect4
