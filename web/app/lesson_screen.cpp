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

LessonScreen::LessonScreen(App& app, const Place& place) : name_(place.lesson), step_index_(place.listed) {
  if (app.course_download == Download::failed) app.course_download = Download::unasked;
}

Place LessonScreen::place(const App& /*app*/) const {
  Place place = lesson_place(name_);
  place.listed = step_index_;
  return place;
}

bool LessonScreen::update(App& app, const Action& action) {
  if (const auto* step = action.as<GoToStep>(); step != nullptr && drill_) {
    open_step(app, step->index);
  } else if (action.is<RetryDownload>()) {
    app.course_download = Download::unasked;
  } else {
    return drill_ && drill_->update(app, action);
  }
  return true;
}

void LessonScreen::settle(App& app) {
  if (app.course_download == Download::unasked) {
    app.course_download = Download::asked;
    app.effects.load_course = true;
  }
  const std::vector<Lesson>& lessons = app.course.lessons();
  if (!drill_ && !name_.empty() && !lessons.empty()) {
    lesson_index_ = static_cast<int>(std::ranges::find(lessons, name_, &Lesson::name) - lessons.begin());
    if (lesson_index_ < std::ssize(lessons)) {
      open_step(app, step_index_);
    } else {
      app.notice = Notice(Message::lesson_unknown, {{"name", name_.substr(0, 24)}});
      app.effects.errors.push_back(*app.notice);
      name_.clear();
    }
  }
  if (!drill_) return;
  drill_->settle(app);
  const Lesson& lesson = lessons[lesson_index_];
  helped_ = helped_ || drill_->is_wrong() || drill_->is_hinted();
  const bool is_solved = drill_->is_done() && step_index_ + 1 == std::ssize(lesson.steps);
  if (std::exchange(is_solved_, is_solved) || !is_solved) return;
  app.effects.solved = Solved{name_, helped_};
  if (!has_finished(app.library, lesson))
    app.library.save(finished_key(lesson), Choice{.value = "finished", .date = app.date});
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

void LessonScreen::open_step(App& app, int index) {
  const std::vector<LessonStep>& steps = app.course.lessons()[lesson_index_].steps;
  step_index_ = std::clamp(index, 0, static_cast<int>(steps.size()) - 1);
  drill_.emplace(steps[step_index_]);
}

}  // namespace connect4
