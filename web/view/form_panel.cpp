#include <connect4/app/lesson_screen.h>
#include <connect4/app/puzzle_screen.h>
#include <connect4/view/chart.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/form_panel.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace connect4 {
namespace {

constexpr std::size_t latest_count = 10;

int mean(std::span<const int> percents) {
  const int count = static_cast<int>(percents.size());
  return (std::accumulate(percents.begin(), percents.end(), 0) + (count / 2)) / count;
}

std::string accuracy_words(const Composer& out, std::span<const int> percents) {
  const std::span latest = percents.last(std::min(percents.size(), latest_count));
  const std::span earlier = percents.first(percents.size() - latest.size());
  return sentences({out.say(Message::form_accuracy,
                            {{"percent", mean(latest)}, {"count", static_cast<int>(latest.size())}}),
                    earlier.empty() ? "" : out.say(Message::form_earlier, {{"percent", mean(earlier)}})});
}

// From 0 to 100%, the latest game on the right.
void add_curve(Composer& out, Rect rect, std::span<const int> percents) {
  const auto end = [&](int percent) {
    return ScaleEnd{percent, out.say(Message::percent, {{"number", percent}})};
  };
  add_chart(out, rect, percents, end(0), end(100));
}

void add_commonest_error(Composer& out, Rect rect, const Form& form) {
  const Metrics& metrics = out.metrics;
  const std::optional<MoveTheme> theme = form.commonest_error;
  out.decorate(rect, Look::panel);
  rect = rect.inset(metrics.size(3, 10));
  const std::string words = theme ? out.say(Message::form_commonest, {{"theme", theme_title(out, *theme)},
                                                                      {"count", form.commonest_count}})
                                  : out.say(Message::form_no_error);
  out.add_text(rect.cut_top(rect.h - metrics.control() - 2, 2), words, {Font::strong, metrics.body()},
               "commonest-error");
  add_buttons(
      out, rect,
      {{.name = Message::its_lesson,
        .icon = Icon::book,
        .action = Go{lesson_place(theme ? lesson_on(*theme) : "")},
        .enabled = theme.has_value()},
       {.name = Message::your_mistakes, .icon = Icon::puzzle, .action = Go{puzzle_place(mistakes_topic)}}});
}

}  // namespace

void add_form_panel(Composer& out, Rect rect, const GameReviewer& reviewer) {
  const Metrics& metrics = out.metrics;
  const Form form = form_of(out.app.library, out.app.date);
  const std::span<const int> percents = form.accuracy_percents;
  const Rect panel =
      percents.empty() ? rect : rect.cut_top(rect.h - metrics.size(66, 112) - metrics.gap(), metrics.gap());
  out.decorate(panel, Look::panel);
  Rect inside = panel.inset(metrics.size(6, 14), metrics.size(3, 8));
  if (percents.empty()) {
    out.add_text(inside, out.say(reviewer.is_busy() ? Message::reviewing_your_games : Message::form_empty),
                 {Font::body, metrics.body(), Ink::muted}, "accuracy");
    return;
  }
  const std::string words = accuracy_words(out, percents);
  const Style style{Font::strong, metrics.body()};
  if (!reviewer.is_busy()) out.scene.spoken = words;
  out.add_text(inside.cut_top(out.text_height(words, style, inside.w), metrics.size(1, 6)), words, style,
               "accuracy");
  add_curve(out, inside, percents);
  add_commonest_error(out, rect, form);
}

}  // namespace connect4
