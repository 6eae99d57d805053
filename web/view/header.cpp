#include <connect4/view/header.h>

#include <algorithm>

namespace connect4 {

void add_header(Composer& out, Rect rect, std::string_view title, const HeaderButtons& more) {
  const float gap = out.metrics.size(4, 8);
  // The buttons are square, and must leave the title its room.
  rect = rect.centred(rect.w, std::min(rect.h, rect.w / (more.before_title ? 7 : 5.5F)));
  const Rect menu = rect.cut_right(rect.h, gap);
  const Rect after = more.after_title ? rect.cut_right(rect.h, gap) : Rect{};
  add_icon_button(out, rect.cut_left(rect.h, gap),
                  {.name = Message::close, .icon = Icon::close, .action = CloseScreen{}});
  if (more.before_title) add_icon_button(out, rect.cut_left(rect.h, gap), *more.before_title);
  out.add_text(rect, title, {Font::strong, out.metrics.size(15, 22)}, "title").role = Role::heading;
  if (more.after_title) add_icon_button(out, after, *more.after_title);
  add_icon_button(out, menu, menu_button());
}

}  // namespace connect4
