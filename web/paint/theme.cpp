#include <connect4/paint/theme.h>

namespace connect4 {
namespace {

constexpr Theme day = {
    .ground = {0x1766cb, 0x0a3585},
    .scrim = Colour(0x06225c).faded(0.72F),
    .shadow = Colour(0x03143c).faded(0.42F),
    .card = 0xffffff,
    .panel = 0xf6f9ff,
    .active_panel = 0xffffff,
    .well = 0xeef3fc,
    .border = 0xcfdcf1,
    .control = 0xffffff,
    .control_border = 0xbccbe6,
    .primary = {0x2469d8, 0x1552bb},
    .danger = {0xd32f2a, 0xb8211d},
    .good_tint = 0xd7f3e0,
    .bad_tint = 0xfde1df,
    .even_tint = 0xf1f5fc,
    .text = 0x12213f,
    .muted = 0x445678,
    .accent = 0x124fb5,
    .on_accent = 0xffffff,
    .good = 0x0b6130,
    .bad = 0xab1f1a,
    .board = {0xffdc52, 0xfcbb24},
    .hole = {0x1b6ad0, 0x1459b8},
    .board_edge = 0xcf8606,
    .board_title = 0xc2161b,
    .covered_board = {0x4c8fe8, 0x3b7ad6},
    .on_board = 0x123a8f,
    .discs = {{{0xd6201d, 0xffd9d2}, {0x1c1e26, 0xc9d0e0}}},
};

constexpr Theme on_blue(Theme theme) {
  theme.panel = 0x0c3b8c;
  theme.active_panel = 0x0a2f73;
  theme.well = theme.even_tint = 0x0c3b8c;
  theme.border = 0x2f6cc9;
  theme.control = 0x1552b0;
  theme.control_border = 0x5b97ea;
  theme.primary = {0xffffff, 0xdfebff};
  theme.danger = {0xffb4ae, 0xfb9790};
  theme.good_tint = 0x0b5a48;
  theme.bad_tint = 0x7d1f3a;
  theme.text = 0xffffff;
  theme.muted = 0xdeebff;
  theme.accent = 0xffe982;
  theme.on_accent = 0x0a2f73;
  theme.good = 0xaaffcb;
  theme.bad = 0xffcfcb;
  return theme;
}

constexpr Theme day_ground = on_blue(day);

// The same by day and by night.
constexpr Gradient start = {0xffdf5c, 0xfcb814};
constexpr Colour on_start = 0x12213f;

constexpr Theme night = {
    .ground = {0x1a2448, 0x080c1b},
    .scrim = Colour(0x02040c).faded(0.68F),
    .shadow = Colour(0x000000).faded(0.6F),
    .card = 0x1d2749,
    .panel = 0x1a2343,
    .active_panel = 0x1d2749,
    .well = 0x26325a,
    .border = 0x2c3963,
    .control = 0x27335c,
    .control_border = 0x3b4a7c,
    .primary = {0x9cc0ff, 0x78a6fb},
    .danger = {0xffa39d, 0xf8837d},
    .good_tint = 0x153d33,
    .bad_tint = 0x47202f,
    .even_tint = 0x27325a,
    .text = 0xf0f4ff,
    .muted = 0xaab8da,
    .accent = 0x93bbff,
    .on_accent = 0x0a1330,
    .good = 0x74e3a5,
    .bad = 0xffa3a0,
    .board = {0x3169e6, 0x1f47b4},
    .hole = {0x0d1430, 0x080c1e},
    .board_edge = 0x142e7c,
    .board_title = 0xffd22e,
    .covered_board = {0x3169e6, 0x1f47b4},
    .on_board = 0xffffff,
    .discs = {{{0xf03e37, 0xffe2dc}, {0xffd22e, 0xa86a00}}},
};

}  // namespace

Colour Colour::mixed(const Colour& with, float amount) const {
  const auto mix = [&](float from, float to) { return from + ((to - from) * amount); };
  return {mix(red, with.red), mix(green, with.green), mix(blue, with.blue), mix(alpha, with.alpha)};
}

std::uint32_t Colour::packed() const {
  // By way of int, which wasm converts to faster.
  const auto byte = [](float part) {
    return static_cast<std::uint32_t>(static_cast<int>(saturated(part) * 255.99F));
  };
  return byte(red) | (byte(green) << 8) | (byte(blue) << 16) | (byte(alpha) << 24);
}

std::string Colour::css() const {
  const auto part = [&](int shift) { return std::to_string((packed() >> shift) & 0xff); };
  return alpha == 0 ? "none" : "rgb(" + part(0) + " " + part(8) + " " + part(16) + ")";
}

Colour Theme::ink(Ink which) const {
  const std::array inks = {text, muted, accent, on_accent, good, bad, on_start};
  return inks[static_cast<std::size_t>(which)];
}

std::optional<Gradient> Theme::fill(Look look) const {
  const auto flat = [](Colour colour) { return Gradient{colour, colour}; };
  switch (look) {
    case Look::card:
    case Look::planned:
    case Look::threat: return flat(card);
    case Look::active_panel: return flat(active_panel);
    case Look::start: return start;
    case Look::panel: return flat(panel);
    case Look::well:
    case Look::keycap:
    case Look::field: return flat(well);
    case Look::good: return flat(good_tint);
    case Look::bad: return flat(bad_tint);
    case Look::even: return flat(even_tint);
    case Look::primary: return primary;
    case Look::danger: return danger;
    case Look::secondary: return flat(control);
    default: return std::nullopt;
  }
}

const Theme& theme_for(bool is_night) { return is_night ? night : day; }

const Theme& ground_theme_for(bool is_night) { return is_night ? night : day_ground; }

const Theme& ThemeFinder::next(const Node& node) {
  if (node.look == Look::card || node.look == Look::threat || node.look == Look::planned) card_ = node.rect;
  return card_.holds_centre_of(node.rect) ? theme_for(night_) : ground_theme_for(night_);
}

}  // namespace connect4
