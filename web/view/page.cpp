#include <connect4/app/paged_screen.h>
#include <connect4/view/embed_dialog.h>
#include <connect4/view/header.h>
#include <connect4/view/page.h>
#include <connect4/view/stage.h>

#include <algorithm>

namespace connect4 {
namespace {

void add_page_words(Composer& out, Rect rect, const Page& page) {
  std::string words;
  if (page.total > 0)
    words = out.say(Message::page, {{"first", page.first + 1}, {"last", page.end()}, {"count", page.total}});
  out.scene.spoken = words;
  if (out.screen_has_notice()) words = out.notice_words();
  const std::optional<Button> offer = out.app.covered ? std::nullopt : embed_offer(out);
  const float offer_w = rect.w * 0.38F;
  const Rect offer_place =
      offer ? rect.cut_right(offer_w, out.metrics.gap()).centred(offer_w, out.metrics.control()) : Rect{};
  if (!words.empty()) out.add_text(rect, words, {Font::body, out.metrics.body(), Ink::text}, "detail");
  if (offer) add_buttons(out, offer_place, {*offer});
}

}  // namespace

Rect begin_page(Composer& out, Message title, float most_width) {
  Metrics& metrics = out.metrics;
  metrics.room = std::clamp((out.bounds.h / metrics.zoom - 320) / 70, 0.0F, 1.0F);
  Rect rest = out.bounds.inset(out.bounds.w < 380 || out.bounds.h < 440 ? 5 : 14 * metrics.zoom);
  rest = rest.centred(std::min(rest.w, most_width * metrics.zoom), rest.h);
  add_header(out, rest.cut_top(metrics.size(header_block.tight, header_block.roomy), metrics.gap()),
             out.say(title));
  out.scene.home = id_of(Message::close);
  return rest;
}

Page Page::holding(int listed, int size, int total) {
  size = std::max(size, 1);
  return {std::clamp(listed, 0, std::max(total - 1, 0)) / size * size, size, total};
}

float pager_height(const Metrics& metrics) { return std::max(metrics.control(), 46.0F); }

void add_pager(Composer& out, Rect rect, const Page& page) {
  const float gap = out.metrics.size(4, 8);
  const float side = out.metrics.control();
  const bool turns = page.total > page.size;
  const Rect next = turns ? rect.cut_right(side, gap).square(side) : Rect{};
  if (turns) {
    add_icon_button(out, rect.cut_left(side, gap).square(side),
                    {.name = Message::previous_page,
                     .icon = Icon::previous,
                     .action = ListFrom{page.first - page.size},
                     .shortcut = "ArrowLeft",
                     .enabled = page.first > 0});
  }
  add_page_words(out, rect, page);
  if (turns) {
    add_icon_button(out, next,
                    {.name = Message::next_page,
                     .icon = Icon::next,
                     .action = ListFrom{page.end()},
                     .shortcut = "ArrowRight",
                     .enabled = page.end() < page.total});
  }
}

}  // namespace connect4
