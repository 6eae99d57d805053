#include <connect4/view/board_place.h>

#include <algorithm>
#include <cmath>

namespace connect4 {
namespace {

float lane_height(Lane lane, float cell) {
  if (lane == Lane::hand) return 0.9F * cell;
  if (lane >= Lane::scores)
    return std::max(0.72F * cell, 33.0F) + (lane == Lane::scores ? 0 : score_numbers_height);
  return std::max(0.42F * cell, lane == Lane::buttons ? 24.0F : 0.0F);
}

}  // namespace

float board_height(Lane lane, float cell) {
  return ((board_height_cells + (lane == Lane::hand ? stand_cells : 0)) * cell) + lane_height(lane, cell);
}

float cell_size(float width, float height, Lane lane) {
  float cell = std::floor(std::min(width / board_width_cells, height / board_height_cells));
  while (cell > 1 && board_height(lane, cell) > height) --cell;
  return std::max(cell, 1.0F);
}

Lane lane_in(float width, float height, Lane lane) {
  constexpr float large_cell = 64;
  const bool has_room =
      cell_size(width, height, lane) >= std::min(cell_size(width, height, Lane::digits), large_cell);
  return lane == Lane::hand && !has_room ? Lane::digits : lane;
}

BoardPlace place_board(Rect area, Lane lane) {
  lane = lane_in(area.w, area.h, lane);
  const float cell = cell_size(area.w, area.h, lane);
  const Rect whole = area.centred(column_count * cell, board_height(lane, cell));
  const float lane_h = lane_height(lane, cell);
  const Rect grid{std::round(whole.x), std::round(whole.y + lane_h + (rim_cells * cell)), whole.w,
                  row_count * cell};
  return {grid, {grid.x, whole.y, grid.w, lane_h}, lane == Lane::hand};
}

}  // namespace connect4
