#include <connect4/app/online_dialogs.h>
#include <connect4/view/card_by_board.h>
#include <connect4/view/online_dialogs.h>
#include <connect4/view/setup_rows.h>
#include <connect4/view/words.h>

#include <algorithm>

namespace connect4 {
namespace {

Button leave_button() { return close_button(Message::close, CloseScreen{}); }

void add_inviter(Composer& out, Rect& rest, const Invitation& invitation) {
  const std::string words = invitation.host_name.empty()
                                ? out.say(Message::online_invited)
                                : out.say(Message::online_invited_by, {{"name", invitation.host_name}});
  const Style style{Font::strong, out.metrics.heading()};
  const Rect rect =
      rest.cut_top(style.size * line_spacing * (invitation.host_name.empty() ? 1 : 2), out.metrics.gap());
  out.add(Role::heading, "heading", words, rect);
  out.add_users_text(rect, words, style);
}

void add_own_colour(Composer& out, Rect& rest, Side side) {
  const std::string words =
      out.say(side == Side::first ? Message::online_you_start : Message::online_you_follow,
              {{"colour", out.colour(side)}});
  const Style style{Font::body, out.metrics.body()};
  const float disc = out.metrics.size(16, 28);
  Rect row = rest.cut_top(disc, out.metrics.size(4, 14));
  row = row.centred(std::min(row.w, (1.3F * disc) + out.text_width(words, style) + 1), row.h);
  out.add_disc(row.cut_left(disc, 0.3F * disc), side);
  out.add_text(row, words, style, "own-colour");
}

void fill_invitation(Composer& out, Rect& rest, const OnlineScreen& screen) {
  const OnlinePhase phase = screen.phase(out.app);
  if (phase == OnlinePhase::broken || phase == OnlinePhase::loading) {
    add_dialog_heading(out, rest,
                       out.say(phase == OnlinePhase::broken ? Message::online_broken : Message::loading));
    add_dialog_text(out, rest, phase == OnlinePhase::broken ? out.say(Message::online_broken_text) : "");
    add_dialog_buttons(out, rest, {leave_button()});
    out.scene.home = id_of(Message::close);
    return;
  }
  const Link& link = *screen.link();
  Button watch{.name = Message::watch, .icon = Icon::search, .action = Watch{}};
  if (link.is_taken) {
    watch.look = Look::start;
    add_dialog_heading(out, rest, out.say(Message::online_under_way));
    add_dialog_text(out, rest,
                    sentences({out.say(Message::online_under_way_text), out.say(Message::online_relays)}));
    add_dialog_buttons(out, rest, {leave_button(), watch});
    out.scene.home = id_of(Message::watch);
    return;
  }
  add_inviter(out, rest, link.invitation);
  add_own_colour(out, rest, other(link.invitation.host_side));
  add_name_row(out, cut_radio_row(out, rest));
  add_dialog_text(out, rest, out.say(Message::online_relays));
  const Button join{.name = Message::join,
                    .icon = Icon::play,
                    .action = Join{},
                    .enabled = phase == OnlinePhase::invited,
                    .look = Look::start};
  add_buttons(out, rest.cut_top(out.metrics.size(26, 54), out.metrics.gap()), {join});
  add_dialog_buttons(out, rest, {leave_button(), watch});
  out.shortcut("Enter", Join{});
  out.scene.home = id_of(Message::join);
}

}  // namespace

void add_invitation(Composer& out, const OnlineScreen& screen) {
  add_card_by_board(out, Message::online_invitation, [&](Rect& rest) { fill_invitation(out, rest, screen); });
  out.scene.layer += std::to_string(static_cast<int>(std::min(screen.phase(out.app), OnlinePhase::invited)));
}

template <>
void compose(Composer& out, const ResignDialog& /*shown*/) {
  add_dialog(out, Message::resign, [&](Rect& rest) {
    add_dialog_heading(out, rest, out.say(Message::online_resign_question));
    add_dialog_text(out, rest, out.say(Message::online_resign_text));
    add_dialog_buttons(out, rest,
                       {close_button(Message::cancel),
                        {.name = Message::resign,
                         .icon = Icon::flag,
                         .action = Perform{Deed::resign},
                         .look = Look::danger}});
  });
  out.scene.home = id_of(Message::cancel);
}

template <>
void compose(Composer& out, const CodeDialog& shown) {
  const auto add_code = [&](Rect rect) {
    out.add(Role::image, "code", out.say(Message::online_code_name), rect, Look::qr_code).value =
        shown.modules();
  };
  add_dialog(out, Message::qr_code, [&](Rect& rest) {
    if (has_two_columns(out)) {
      const float side = out.metrics.size(200, 310);
      Rect row = rest.cut_top(side, out.metrics.gap());
      add_code(row.cut_left(side, out.metrics.gap()));
      row.cut_top(side / 4);
      add_dialog_text(out, row, out.say(Message::online_code_text));
      add_dialog_buttons(out, row, {close_button(Message::close)});
      return;
    }
    add_dialog_text(out, rest, out.say(Message::online_code_text));
    const float side = std::min(out.metrics.size(200, 340), rest.w);
    add_code(rest.cut_top(side, out.metrics.gap()).square(side));
    add_dialog_buttons(out, rest, {close_button(Message::close)});
  });
  out.scene.home = id_of(Message::close);
}

}  // namespace connect4
