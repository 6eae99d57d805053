#include <connect4/paint/diagram_painter.h>
#include <connect4/paint/theme.h>
#include <connect4/paint/winning_lines.h>

#include <cmath>

namespace connect4 {
namespace {

// All lengths here are hundredths of a cell.
static_assert(diagram_cell == 100);

constexpr Colour unpainted = white.faded(0);

std::string point_text(float x, float y) {
  return std::to_string(static_cast<int>(std::round(x))) + " " +
         std::to_string(static_cast<int>(std::round(y))) + " ";
}

std::string centre_text(Rect rect) { return point_text(rect.centre_x(), rect.centre_y()); }

std::string box_path(Rect rect) {
  return "M" + point_text(rect.x, rect.y) + point_text(rect.right(), rect.y) +
         point_text(rect.right(), rect.bottom()) + point_text(rect.x, rect.bottom()) + "z";
}

// Each starts from the middle of a cell.
std::string circle_path(int radius) {
  const std::string r = std::to_string(radius);
  const std::string arc = "a" + r + " " + r + " 0 0 0 0 ";
  return "m0 -" + r + arc + std::to_string(2 * radius) + arc + std::to_string(-2 * radius) + "z";
}

constexpr std::string_view diamond_path = "m0 -19l19 19l-19 19l-19 -19z";

}  // namespace

std::vector<Path> paint_diagram(const Diagram& diagram, const Scene& scene) {
  const Theme& theme = theme_for(scene.night);
  const Position& position = diagram.record.position();
  const Rect grid = scene.find("board")->rect;
  std::vector<Path> paths;
  const auto add = [&](const std::string& data, Colour fill, Colour stroke, float width) {
    if (!data.empty()) paths.push_back({data, fill.css(), stroke.css(), width});
  };
  const auto in_each = [&](Bitboard cells, std::string_view shape) {
    std::string data;
    for (; cells != 0; cells &= cells - 1)
      data.append("M").append(centre_text(cell_rect(grid, cells))).append(shape);
    return data;
  };

  // A wide stroke rounds the frame's corners.
  constexpr float corner = 30;
  const Rect frame = grid.inset(corner - (rim_cells * diagram_cell));
  const Colour face = theme.board.at(0.45F);
  add(box_path(frame.moved(0, foot_cells * diagram_cell)), theme.board_edge, theme.board_edge, 2 * corner);
  add(box_path(frame), face, face, 2 * corner);
  // By day the holes are as white as paper, against which both colours print well in grey.
  add(in_each(all_cells, circle_path(41)), scene.night ? theme.hole.top : white, theme.board_edge, 3);
  for (const Side side : both_sides) {
    const auto& [body, emblem] = theme.disc(side);
    const Bitboard discs = position.discs(side);
    add(in_each(discs, circle_path(40)), body, body.mixed(black, 0.3F), 3);
    add(in_each(discs, circle_path(31)), unpainted, body.mixed(white, 0.16F), 3);
    add(in_each(discs, side == Side::first ? circle_path(15) : diamond_path), unpainted, emblem, 3.5F);
  }
  add(in_each(diagram.record.last_disc(), circle_path(6)), theme.disc(other(position.mover())).emblem,
      unpainted, 0);

  std::string lines;
  for_each_winning_line(position.winning_discs(), grid, [&](Rect from, Rect to) {
    lines.append("M").append(centre_text(from)).append(centre_text(to));
  });
  add(lines, unpainted, Colour(0x0a1330), 21);
  add(lines, unpainted, white, 14);
  add(in_each(diagram.marks, circle_path(43)), unpainted, theme.card, 17);
  add(in_each(diagram.marks, circle_path(43)), unpainted, theme.good, 11);
  return paths;
}

}  // namespace connect4
