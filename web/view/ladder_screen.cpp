// The ladder: a card for each opponent, with its face, its rating and how it plays.
#include <connect4/app/ladder_screen.h>
#include <connect4/view/page.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

// Returns its id.
std::string add_contender(Composer& out, Rect rect, const Contender& contender, bool is_goal) {
  // A large card has a larger face and words.
  const Metrics metrics{out.metrics.room, std::max(out.metrics.zoom, std::min(rect.h / 100, rect.w / 350))};
  const bool beaten = is_beaten(out.app.library, contender);
  const std::string name = out.say(contender.name);
  const int rating = rating_of(contender.strength);
  std::string words = out.say(Message::contender_challenge, {{"name", name}, {"rating", rating}});
  if (beaten) words = out.with_remark(words, out.say(Message::contender_beaten));
  const std::string id = "contender-" + to_text(contender.strength);
  Node& node = out.add(Role::button, id, words, rect, is_goal ? Look::active_panel : Look::panel);
  node.description = out.say(contender.style);
  node.action = Challenge{{contender.strength}};

  rect = rect.inset(metrics.size(4, 8), 2);
  const float face = std::min(rect.h - 2, 64 * metrics.zoom);
  out.add_face(rect.cut_left(face, metrics.size(4, 10)).square(face), contender.face);
  const Style title{Font::strong, metrics.size(13, 16), Ink::text, Align::left};
  const Style small{Font::body, metrics.small(), Ink::muted, Align::left};
  const float title_h = title.size * line_spacing;
  rect = rect.centred(rect.w,
                      std::min(title_h + out.text_height(out.say(contender.style), small, rect.w), rect.h));
  Rect line = rect.cut_top(title_h);
  if (beaten) out.add_icon(line.cut_right(title_h).square(title.size), Icon::check, Ink::good);
  out.add_text(line.cut_left(out.text_width(name, title), title.size / 2), name, title);
  out.add_text(line, std::to_string(rating), {Font::strong, small.size, Ink::accent, Align::left});
  out.add_text(rect, out.say(contender.style), small);
  return id;
}

}  // namespace

template <>
void compose(Composer& out, const LadderScreen& shown) {
  const Metrics& metrics = out.metrics;
  Rect rest = begin_page(out, Message::opponents, 920);
  const int total = static_cast<int>(ladder().size());
  const int columns = rest.w >= 640 * metrics.zoom ? 2 : 1;
  const float gap = metrics.size(3, 6);
  // In a narrow card, how they play takes two lines.
  const float least_h = metrics.size(52, rest.w < 360 ? 64 : 56);
  const auto rows_in = [&](float height) { return static_cast<int>((height + gap) / (least_h + gap)); };
  const bool paged = rows_in(rest.h) * columns < total;
  Rect list = paged ? rest.cut_top(rest.h - pager_height(metrics) - metrics.gap(), metrics.gap()) : rest;
  const int rows = paged ? rows_in(list.h) : total / columns;
  list.h = std::min(list.h, static_cast<float>(rows) * 136 * metrics.zoom);

  const Page page = Page::holding(shown.listed(), rows * columns, total);
  const Contender* goal = next_goal(out.app.library, auto_seat);
  for (int index = page.first; index < page.end(); ++index) {
    const Contender& contender = ladder()[index];
    const int place = index - page.first;
    const std::string id =
        add_contender(out, list.column(place / rows, columns, 2 * gap).row(place % rows, rows, gap),
                      contender, &contender == goal);
    if (place == 0 || &contender == goal) out.scene.home = id;
  }
  if (paged) add_pager(out, rest, page);
}

}  // namespace connect4
