#include <connect4/view/coach_words.h>
#include <connect4/view/marks.h>
#include <connect4/view/review_summary.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

namespace connect4 {
namespace {

// Up for the first player and down for the second; the sooner the win, the taller.
void add_bar(Composer& out, Rect slot, Score standing) {
  const float width = std::min(slot.w * 0.68F, 18 * out.metrics.zoom);
  if (standing.outcome() == Outcome::draw) {
    out.decorate(slot.centred(width, 3 * out.metrics.zoom), Look::dash);
    return;
  }
  const float height =
      slot.h / 2 * (0.4F + (0.6F * static_cast<float>(std::abs(standing.value())) / Score::limit));
  const bool first = standing.outcome() == Outcome::win;
  out.decorate(slot.centred(width, height).moved(0, first ? -height / 2 : height / 2), Look::bar).side =
      first ? Side::first : Side::second;
}

struct Landmark {
  std::string_view id;
  std::string name;
  Message title;
  std::string value;
  // Without a move to go to, it is only words.
  std::optional<int> index;
};

void add_landmark(Composer& out, Rect rect, const Landmark& landmark) {
  const auto& [id, name, title, value, index] = landmark;
  Node& node = out.add(index ? Role::button : Role::text, id, name, rect, index ? Look::quiet : Look::none);
  node.label = value;
  if (index) node.action = Seek{*index + 1};
  const float size = out.metrics.small();
  Rect lines = rect.centred(rect.w, std::min(rect.h, 2 * size * line_spacing));
  out.add_text(lines.cut_top(lines.h / 2), out.say(title), {Font::body, size, Ink::muted});
  out.add_text(lines, value, {Font::strong, size, index ? Ink::accent : Ink::muted});
}

}  // namespace

void add_accuracy(Composer& out, Rect rect, const GameReview& review, Side side) {
  const Metrics& metrics = out.metrics;
  const bool known = review.is_complete();
  const std::string percent =
      known ? out.say(Message::percent, {{"number", review.accuracy_percent(side)}}) : "…";
  const std::string mistakes = out.say(Message::mistake_count, {{"count", review.mistake_count(side)}});
  std::string name = out.say(Message::accuracy_of, {{"colour", out.colour(side)}, {"percent", percent}});
  if (known) name = out.with_remark(name, mistakes);
  out.add(Role::text, side == Side::first ? "first-accuracy" : "second-accuracy", name, rect, Look::panel)
      .label = sentences({out.colour(side), percent});

  const float disc = std::min({rect.h * 0.7F, rect.w * 0.2F, 32 * metrics.zoom});
  Rect inside = rect.inset(disc * 0.3F, 1);
  out.add_disc(inside.cut_left(disc, disc * 0.25F).square(disc), side);
  const Style style{Font::strong, metrics.size(12, 15), Ink::text, Align::left};
  const std::string accuracy = out.say(Message::accuracy, {{"percent", percent}});
  const std::string figure =
      known && out.text_width(accuracy, {Font::strong}) <= inside.w ? accuracy : percent;
  if (inside.h >= (style.size + metrics.small()) * line_spacing && known) {
    inside = inside.centred(inside.w, (style.size + metrics.small()) * line_spacing);
    out.add_text(inside.cut_top(style.size * line_spacing), figure, style);
    out.add_text(inside, mistakes, {Font::body, metrics.small(), Ink::muted, Align::left});
  } else {
    out.add_text(inside, figure, style);
  }
}

void add_graph(Composer& out, Rect rect, const ReviewScreen& screen) {
  const Metrics& metrics = out.metrics;
  const GameReview& review = screen.review();
  const int length = review.game().size();
  out.decorate(rect, Look::panel);
  Rect plot = rect.inset(metrics.size(4, 10), 0);
  const Rect legend = plot.cut_left(std::min(metrics.size(10, 16), rect.h * 0.3F), metrics.size(2, 4));
  Node& slider = out.add(Role::slider, "graph", out.say(Message::graph), plot, Look::quiet);
  slider.value = std::to_string(screen.cursor());
  slider.max = length;
  slider.description = out.say(Message::move_of, {{"number", screen.cursor()}, {"total", length}});
  slider.action = Seek{screen.cursor()};

  const int slots = length + 1;
  out.decorate(plot.column(screen.cursor(), slots).inset(0, 2), Look::cursor);
  plot = plot.inset(0, metrics.size(1, 4));
  const float badge =
      std::min({plot.w / static_cast<float>(slots) * 1.8F, plot.h * 0.26F, 18 * metrics.zoom});
  const auto row_of_side = [&](Rect column, Side side) {
    const float shift = (plot.h - badge) / 2;
    return column.square(badge).moved(0, side == Side::first ? -shift : shift);
  };
  for (const Side side : both_sides) out.add_disc(row_of_side(legend, side).square(legend.w), side);
  for (int count = 0; count < slots; ++count) {
    const Rect slot = plot.column(count, slots);
    if (const std::optional<Score> standing = review.score_after(count))
      add_bar(out, slot.inset(0, badge / 2), *standing);
    const JudgedMove* move = review.move(count - 1);
    if (move != nullptr && move->mark() != Mark::best)
      add_mark_badge(out, row_of_side(slot, side_to_move(count - 1)), move->mark());
  }
}

void add_landmarks(Composer& out, Rect rect, const ReviewScreen& screen) {
  const GameReview& review = screen.review();
  if (!review.is_complete()) return;
  const auto at_move = [&](std::string_view id, Message name, Message title, int index) {
    return Landmark{id, out.say(name, {{"number", index + 1}, {"colour", out.colour(side_to_move(index))}}),
                    title, out.say(Message::move_number, {{"number", index + 1}}), index};
  };
  std::vector<Landmark> landmarks;
  if (const std::optional<int> key = screen.key_moment())
    landmarks.push_back(at_move("key-moment", Message::key_moment, Message::key_moment_title, *key));
  const std::optional<int> turn = review.turning_point();
  landmarks.push_back(
      turn ? at_move("turning-point", Message::turning_point, Message::turning_point_title, *turn)
           : Landmark{"turning-point",
                      out.say(Message::no_turning_point),
                      Message::turning_point_title,
                      out.say(Message::none),
                      {}});
  if (const std::optional<Explanation> ending = ending_of(review.game()))
    landmarks.push_back({"ending", ending_title(out, review.game()), Message::ending_title,
                         theme_title(out, ending->theme), ending->index});

  // Each gets the width of its words and a share of the rest. In a narrow panel the last gives way.
  const auto width_of = [&](const Landmark& each) {
    return std::max(out.text_width(out.say(each.title), {}), out.text_width(each.value, {Font::strong})) + 2;
  };
  float spare = rect.w;
  std::size_t count = 0;
  for (; count < landmarks.size() && width_of(landmarks[count]) <= spare; ++count)
    spare -= width_of(landmarks[count]);
  for (const Landmark& each : std::span(landmarks).first(count))
    add_landmark(out, rect.cut_left(width_of(each) + (spare / static_cast<float>(count))), each);
}

}  // namespace connect4
