// The one description of a screen. It is both painted and mirrored into the DOM, so what is seen and
// what is announced cannot drift apart.
#pragma once

#include <connect4/app/action.h>
#include <connect4/app/board_motion.h>
#include <connect4/app/ladder.h>
#include <connect4/view/rect.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// `none` is decoration: painted, and not mirrored.
enum class Role : std::uint8_t {
  none,
  group,
  // A group in which a screen reader passes keys on to the game.
  toolbar,
  dialog,
  radiogroup,
  radio,
  button,
  link,
  field,
  // A field of several lines.
  textarea,
  slider,
  heading,
  text,
  // What a person wrote. The mirror shows it, since only the browser has fonts for every script.
  note,
  // A person's name that our fonts cannot paint. The mirror shows it, and another node reads it out.
  nameplate,
  image,
  table,
  row,
  cell,
};

enum class Look : std::uint8_t {
  none,
  // Surfaces.
  scrim,
  card,
  panel,
  active_panel,
  well,
  keycap,
  good,
  bad,
  even,
  // Controls. `start` is the one that begins a game.
  start,
  primary,
  secondary,
  danger,
  quiet,
  field,
  column,
  // A button over one cell of the board.
  cell,
  // Pictures. `disc` and `bar` are in the colour of the node's side.
  board,
  small_board,
  face,
  curve,
  disc,
  bar,
  dash,
  cursor,
  threat,
  target,
  // A line across the board, through the cells of the node's `discs`.
  four,
  // A disc that is yet to be played.
  planned,
  dots,
  // Its modules are the node's `value`.
  qr_code,
};

enum class Ink : std::uint8_t { text, muted, accent, on_accent, good, bad, on_start };

constexpr Ink ink_on(Look look) {
  if (look == Look::primary || look == Look::danger) return Ink::on_accent;
  if (look == Look::start) return Ink::on_start;
  if (look == Look::good) return Ink::good;
  if (look == Look::bad) return Ink::bad;
  return look == Look::quiet ? Ink::muted : Ink::text;
}

enum class Font : std::uint8_t { body, strong, title };
enum class Align : std::uint8_t { left, centre };

enum class Icon : std::uint8_t {
  none,
  undo,
  redo,
  hint,
  share,
  menu,
  close,
  first,
  previous,
  next,
  last,
  play,
  pause,
  again,
  graph,
  search,
  puzzle,
  paste,
  list,
  keyboard,
  sliders,
  target,
  flag,
  check,
  cross,
  slower,
  up,
  level,
  down,
  calendar,
  book,
  plus,
  trash,
  save,
  load,
  games,
  eye,
  pencil,
  more,
  comment,
  qr_code,
  embed,
  sound,
  mute,
};

inline constexpr float line_spacing = 1.25F;
inline constexpr float smallest_text = 12;

struct Style {
  Font font = Font::body;
  float size = smallest_text;
  Ink ink = Ink::text;
  Align align = Align::centre;

  bool operator==(const Style&) const = default;
};

struct Node {
  std::string id{};
  std::string parent{};
  Role role = Role::none;
  std::string name{};
  // Stands in for a long name where the mirror has to show itself.
  std::optional<std::string> label{};
  std::string description{};
  // A link's address, a field's text, or a slider's number, which runs to `max`.
  std::string value{};
  int max = 0;

  Rect rect{};
  Look look = Look::none;
  Side side = Side::first;
  Icon icon = Icon::none;
  // What a small board shows, and whether it is blue even where the scene's board is not.
  Position discs{};
  bool blue_board = false;
  Face face = Face::robot;
  // A curve's heights from left to right, each from 0 to 1.
  std::vector<float> heights{};
  Style style{};
  std::vector<std::string> lines{};

  // A radio's or a toggle's. On a tinted surface it adds an outline.
  std::optional<bool> on{};
  bool disabled = false;
  bool skip_tab = false;
  // A double click counts as one.
  bool is_single = false;
  // A field whose text is there to be copied.
  bool read_only = false;
  bool hovered = false;
  bool held = false;
  bool ringed = false;

  // As the browser names keys, with letters in upper case.
  std::string shortcut{};
  Action action{};

  bool focusable() const { return role >= Role::radio && role <= Role::slider; }
  bool takes_text() const { return role == Role::field || role == Role::textarea; }
  bool operator==(const Node&) const = default;
};

// The board's frame around its 7 by 6 cells, in cells.
inline constexpr float rim_cells = 0.15F;
inline constexpr float foot_cells = 0.14F;
// Where there is room, it goes on down to bear the game's name, and stands on two feet.
inline constexpr float apron_cells = 0.5F;
inline constexpr float stand_cells = apron_cells + 0.16F;

// Rows count from the bottom.
inline Rect cell_rect(Rect grid, int column, int row) {
  return grid.column(column, column_count).row(row_count - 1 - row, row_count);
}

// Of the first of `cells`, which is the lowest in the leftmost column.
inline Rect cell_rect(Rect grid, Bitboard cells) { return cell_rect(grid, column_of(cells), row_of(cells)); }

// What the node with Look::board shows. That node's rectangle is the cells alone.
struct BoardPicture {
  BoardMotion motion;
  // The column that the disc in hand is over, and how far a pointer has drawn it from the middle, in cells.
  std::optional<int> ghost_column;
  float hand_offset = 0;
  // The top of the room that the disc in hand has, if it has any.
  std::optional<float> lane_top;
  // Empty for a board without its stand.
  std::string title;
  // The win on it is the player's.
  bool celebrates = false;

  bool operator==(const BoardPicture&) const = default;
};

struct Shortcut {
  std::string key;
  Action action;

  bool operator==(const Shortcut&) const = default;
};

struct Scene {
  float width = 0;
  float height = 0;
  // Of corners, shadows and rings.
  float zoom = 1;
  bool night = false;
  // The night's board, with red and yellow discs. Between friends it is there by day too.
  bool blue_board = false;
  bool still = false;
  // In painting, reading and tab order.
  std::vector<Node> nodes;
  BoardPicture board;
  // Keys that belong to no button.
  std::vector<Shortcut> shortcuts;
  // For a click on no control.
  Action backdrop;
  // An animation is under way, and any key or any click that would do nothing else does this.
  Action skip;

  // Names what is on top: a screen, its banner or a dialog. When it changes, focus goes to `home` and
  // the nodes from `entering` on fade in.
  std::string layer;
  std::string home;
  std::optional<std::size_t> entering;
  double entered_ms = long_ago_ms;
  // It lies over a screen, which gets its focus back afterwards.
  bool is_dialog = false;
  // Tab goes round inside the layer.
  bool holds_focus = false;
  // Each is announced whenever it changes.
  std::string spoken;
  std::string spoken_notice;

  const Node* find(std::string_view id) const;
  bool operator==(const Scene&) const = default;
};

}  // namespace connect4
