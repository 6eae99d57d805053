#include <connect4/view/caption.h>
#include <connect4/view/embed_dialog.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr float smallest_line = smallest_text * line_spacing;
constexpr float smallest_button = 24;

std::string detail_of(const Composer& out, const Caption& caption) {
  return out.screen_has_notice() ? out.notice_words() : caption.detail;
}

Caption with_offer(const Composer& out, Caption caption) {
  if (const std::optional<Button> offer = out.app.covered ? std::nullopt : embed_offer(out))
    caption.buttons.push_back(*offer);
  return caption;
}

void add_headline(Composer& out, Rect line, const Caption& caption, Style style) {
  const float marks_em = (caption.disc ? 1.5F : 0) + (caption.busy ? 1.6F : 0);
  const float width_em = (out.text_width(caption.headline, style) / style.size) + marks_em;
  const float em = style.size = std::max(std::min(style.size, line.w / width_em), smallest_text);
  line = line.centred(std::min(width_em * em, line.w), line.h);
  if (caption.disc) out.add_disc(line.cut_left(1.1F * em, 0.4F * em).square(1.1F * em), *caption.disc);
  if (caption.busy) out.decorate(line.cut_right(1.3F * em, 0.3F * em), Look::dots);
  out.add_text(line, caption.headline, style, "headline").role = Role::heading;
}

void add_words(Composer& out, Rect rect, const Caption& caption) {
  const Metrics& metrics = out.metrics;
  std::string detail = detail_of(out, caption);
  const float size = caption.is_banner ? metrics.size(16, 24) : metrics.size(14, 19);
  const float least_detail_h = out.text_height(detail, {}, rect.w);
  const bool both = smallest_line + least_detail_h <= rect.h + 0.5F;
  const Style headline_style{Font::strong, std::min(size, (rect.h - least_detail_h) / line_spacing),
                             caption.ink};
  const float headline_h = both ? std::max(headline_style.size * line_spacing, smallest_line) : 0;
  const Style detail_style{Font::body, metrics.size(12, 14.5F), detail.empty() ? Ink::muted : Ink::text};
  const bool aside =
      detail.empty() && headline_h + out.text_height(caption.aside, detail_style, rect.w) + 8 <= rect.h;
  if (aside) detail = caption.aside;
  const float detail_h = std::min(out.text_height(detail, detail_style, rect.w), rect.h - headline_h);
  const float gap = both && !detail.empty() ? std::min(3 * metrics.zoom, rect.h - headline_h - detail_h) : 0;
  rect = rect.centred(rect.w, headline_h + gap + detail_h);

  if (both) add_headline(out, rect.cut_top(headline_h, gap), caption, headline_style);
  if (detail.empty()) return;
  // With no room for the headline, it is still read out.
  out.add_text(rect, detail, detail_style, aside ? "" : "detail").name =
      both ? detail
           : out.say(Message::headline_and_detail, {{"headline", caption.headline}, {"detail", detail}});
}

// Under the words if both fit that way, and else beside them. Leaves the rest in `inside`.
Rect cut_buttons(const Composer& out, Rect& inside, const Caption& caption) {
  const Metrics& metrics = out.metrics;
  const std::string detail = detail_of(out, caption);
  const float words_h = smallest_line + out.text_height(detail, {}, inside.w);
  const float wanted_h =
      std::max(metrics.size(smallest_button, 46), std::min(inside.h - 2, 44 * metrics.zoom));
  const float spare_h = inside.h - wanted_h - words_h;
  const float beside_w = std::max(buttons_width(out, caption.buttons),
                                  inside.w * 0.25F * static_cast<float>(caption.buttons.size()));
  const float gap = metrics.size(4, 10);
  const float words_w = inside.w - beside_w - gap;
  const bool fits_beside =
      out.text_width(caption.headline, {Font::strong}) + (1.5F * smallest_text) <= words_w &&
      smallest_line + out.text_height(detail, {}, words_w) <= inside.h + 0.5F;
  if (spare_h < 14 * metrics.zoom && fits_beside)
    return inside.cut_right(beside_w, gap).centred(beside_w, std::min(wanted_h, inside.h));

  const float height = std::max(std::min(wanted_h, inside.h - words_h), smallest_button);
  const float margin = std::clamp(spare_h / 3, 0.0F, metrics.size(2, 8));
  Rect buttons = inside;
  inside = buttons.cut_top(inside.h - height - margin);
  return buttons.cut_top(height);
}

}  // namespace

Block caption_block(const Composer& out, const Caption& caption) {
  const bool wide = is_wide(out);
  const std::string detail = detail_of(out, caption);
  float needed = out.text_height(detail, {}, panel_width(out) - (wide ? 28 : 12)) + 2;
  // Only in the lowest boxes does the headline give way to the detail.
  const bool low = !wide && out.is_low();
  if (!low || !caption.buttons.empty()) needed += smallest_line;
  if (!caption.buttons.empty() && !detail.empty()) needed += smallest_button;
  // Room for the usual messages at all times, so that the board keeps still as they come and go.
  const float tight = std::max(low ? 32.0F : 47.0F, needed);
  return {.tight = tight,
          .roomy = std::max(wide ? 76.0F : 62.0F, tight),
          .most = std::max(wide ? 132.0F : 104.0F, tight)};
}

float banner_height(const Composer& out) { return out.bounds.h >= (is_wide(out) ? 460 : 700) ? 116 : 0; }

Block with_banner_room(const Composer& out, const Block& block) {
  const float height = banner_height(out);
  return {block.tight, std::max(block.roomy, height), std::max(block.most, height + 12)};
}

void add_caption(Composer& out, Rect rect, const Caption& own) {
  const Caption caption = with_offer(out, own);
  if (!caption.is_bare || !detail_of(out, caption).empty())
    out.decorate(rect, caption.is_banner ? Look::card : Look::panel);
  Rect inside = rect.inset(out.metrics.size(6, caption.buttons.empty() ? 14 : 10),
                           rect.h > 64 ? out.metrics.size(1, 4) : 1);
  // The block was measured with the tightest margins, and words that need those get them.
  if (out.text_height(detail_of(out, caption), {}, inside.w) > inside.h) inside = rect.inset(6, 1);
  const Rect buttons = caption.buttons.empty() ? Rect{} : cut_buttons(out, inside, caption);
  add_words(out, inside, caption);
  if (!caption.buttons.empty()) add_buttons(out, buttons, caption.buttons);
}

std::string spoken(const Composer& out, const Caption& caption) {
  if (caption.detail.empty()) return out.say(Message::headline_alone, {{"headline", caption.headline}});
  return out.say(Message::headline_and_detail, {{"headline", caption.headline}, {"detail", caption.detail}});
}

}  // namespace connect4
