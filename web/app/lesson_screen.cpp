#include <connect4/app/lesson_screen.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

std::string finished_key(const Lesson& lesson) {
  return key_of(setting_prefix, "lesson-").append(lesson.name);
}

}  // namespace

Place lesson_place(std::string_view name) {
  return {.mode = std::string(LessonScreen::mode), .lesson = std::string(name)};
}

bool has_finished(const Library& library, const Lesson& lesson) {
  return library.find(finished_key(lesson)) != nullptr;
}

std::string_view lesson_on(MoveTheme theme) {
  constexpr std::array<std::string_view, move_theme_names.size()> names = {
      first_lesson,    "blocking",    "under-a-threat", "open-three", "stacked-threats",
      "forcing-lines", "odd-threats", "even-threats",   "zugzwang"};
  return name_of(names, theme);
}

LessonScreen::LessonScreen(App& app, const Place& place)
    : name_(place.lesson), step_index_(place.listed), to_replay_(place.game) {
  retry_if_failed(app.course_download);
}

Place LessonScreen::place(const App& /*app*/) const {
  Place place = lesson_place(name_);
  place.listed = step_index_;
  place.game = drill_ ? Game{.id = name_, .moves = MoveTree(board()), .helped = helped_} : to_replay_;
  return place;
}

bool LessonScreen::update(App& app, const Action& action) {
  if (const auto* step = action.as<GoToStep>(); step != nullptr && drill_) {
    open_step(app, step->index);
  } else if (action.is<RetryDownload>()) {
    retry_if_failed(app.course_download);
  } else {
    return drill_ && drill_->update(app, action);
  }
  return true;
}

void LessonScreen::settle(App& app) {
  ask_once(app.course_download, app.effects.load_course);
  if (!drill_ && !name_.empty() && !app.course.lessons().empty()) open_lesson(app);
  if (!drill_) return;
  drill_->settle(app);
  helped_ = helped_ || drill_->is_wrong() || drill_->is_hinted();
  const bool was_solved = std::exchange(is_solved_, is_at_end(app));
  if (was_solved || !is_solved_) return;
  app.effects.solved = Solved{name_, helped_};
  if (!has_finished(app.library, lesson(app)))
    app.library.save(finished_key(lesson(app)), Choice{.value = "finished", .date = app.date});
}

std::optional<double> LessonScreen::next_wake_ms(const App& app) const {
  return drill_ ? drill_->next_wake_ms(app) : std::nullopt;
}

std::optional<Request> LessonScreen::wanted_request(const App& /*app*/) const {
  return drill_ ? drill_->wanted_request() : std::nullopt;
}

void LessonScreen::take_reply(App& /*app*/, const Request& request, const Reply& reply) {
  if (drill_) drill_->take_reply(request, reply);
}

bool LessonScreen::is_at_end(const App& app) const {
  return drill_->is_done() && step_index_ + 1 == std::ssize(lesson(app).steps);
}

void LessonScreen::open_lesson(App& app) {
  const std::vector<Lesson>& lessons = app.course.lessons();
  const auto found = std::ranges::find(lessons, name_, &Lesson::name);
  if (found == lessons.end()) {
    constexpr std::size_t quote_limit_bytes = 24;
    app.report_error({Message::lesson_unknown, {{"name", name_.substr(0, quote_limit_bytes)}}});
    name_.clear();
    return;
  }
  lesson_index_ = static_cast<int>(found - lessons.begin());
  open_step(app, step_index_);
  if (!to_replay_) return;
  drill_->replay(to_replay_->record());
  helped_ = to_replay_->helped;
  is_solved_ = is_at_end(app);
}

void LessonScreen::open_step(const App& app, int index) {
  const std::vector<LessonStep>& steps = lesson(app).steps;
  step_index_ = std::clamp(index, 0, static_cast<int>(steps.size()) - 1);
  drill_.emplace(steps[step_index_]);
}

}  // namespace connect4
