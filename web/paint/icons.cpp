#include <connect4/game/text.h>
#include <connect4/paint/icons.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

namespace connect4 {
namespace {

constexpr float grid_size = 24;

// In the order of Icon.
constexpr std::array<std::string_view, 43> paths = {
    "",
    "8,4 3,9 8,14;3,9 15,15,6,-90,90 10,21",                                                    // undo
    "16,4 21,9 16,14;21,9 9,15,6,270,90 14,21",                                                 // redo
    "9,18 12,9,7,122,418 15,18 9,18;10,22 14,22",                                               // hint
    "12,15 12,3;8,7 12,3 16,7;4,13 7,18,3,180,90 17,18,3,90,0 20,13",                           // share
    "4,6 20,6;4,12 20,12;4,18 20,18",                                                           // menu
    "6,6 18,18;18,6 6,18",                                                                      // close
    "18,5 11,12 18,19;6,5 6,19",                                                                // first
    "15,5 8,12 15,19",                                                                          // previous
    "9,5 16,12 9,19",                                                                           // next
    "6,5 13,12 6,19;18,5 18,19",                                                                // last
    "7,4 20,12 7,20 7,4",                                                                       // play
    "8,5 8,19;16,5 16,19",                                                                      // pause
    "12,12,8,15,320 21,9;21,4 21,9 16,9",                                                       // again
    "3,4 3,20 21,20;7,15 11,9 15,13 20,6",                                                      // graph
    "10,10,7,0,360;15,15 21,21",                                                                // search
    "4,8 9,8 11,5,3,135,405 13,8 18,8 18,12 20,14,2,225,495 18,17 18,21 4,21 4,8",              // puzzle
    "8,5 5,5 5,21 19,21 19,5 16,5;8,3 16,3 16,7 8,7 8,3;9,12 15,12;9,16 13,16",                 // paste
    "9,6 21,6;9,12 21,12;9,18 21,18;3,6 4,6;3,12 4,12;3,18 4,18",                               // list
    "2,5 22,5 22,19 2,19 2,5;7,10 7,10;12,10 12,10;17,10 17,10;8,15 16,15",                     // keyboard
    "3,7 6,7;9,7,3,0,360;12,7 21,7;3,17 12,17;15,17,3,0,360;18,17 21,17",                       // sliders
    "12,12,9,0,360;12,12,4,0,360",                                                              // target
    "5,22 5,3 19,3 16,8 19,13 5,13",                                                            // flag
    "5,13 10,18 19,7",                                                                          // check
    "6,6 18,18;18,6 6,18",                                                                      // cross
    "8,13,4,200,330 16,11,4,150,20",                                                            // slower
    "12,6 19,18 5,18 12,6;12,10 15,16 9,16 12,10 12,16",                                        // up
    "5,8 19,8;5,16 19,16",                                                                      // level
    "12,18 19,6 5,6 12,18;12,14 15,8 9,8 12,14 12,8",                                           // down
    "4,5 20,5 20,21 4,21 4,5;4,10 20,10;8,2 8,6;16,2 16,6",                                     // calendar
    "12,7 8,4 2,4 2,18 8,18 12,21 16,18 22,18 22,4 16,4 12,7 12,21",                            // book
    "12,5 12,19;5,12 19,12",                                                                    // plus
    "3,6 21,6;9,6 9,3 15,3 15,6;5,6 6,21 18,21 19,6;10,11 10,16;14,11 14,16",                   // trash
    "12,3 12,15;7,10 12,15 17,10;3,15 3,21 21,21 21,15",                                        // save
    "12,15 12,3;7,8 12,3 17,8;3,15 3,21 21,21 21,15",                                           // load
    "3,11 21,11 21,21 3,21 3,11;5,7 19,7;8,3 16,3",                                             // games
    "12,18,12,210,330;12,6,12,30,150;12,12,2,0,360",                                            // eye
    "4,20 5,15 16,4 20,8 9,19 4,20;13,7 17,11",                                                 // pencil
    "4,12,1,0,360;12,12,1,0,360;20,12,1,0,360",                                                 // more
    "3,4 21,4 21,17 11,17 7,21 7,17 3,17 3,4",                                                  // comment
    "3,3 9,3 9,9 3,9 3,3;15,3 21,3 21,9 15,9 15,3;3,15 9,15 9,21 3,21 3,15;15,21 15,15 21,15",  // code
    "2,9 6,9 11,5 11,19 6,15 2,15 2,9;12,12,5,-40,40;12,12,10,-45,45",                          // sound
    "2,9 6,9 11,5 11,19 6,15 2,15 2,9;16,9 22,15;22,9 16,15",                                   // mute
};

static_assert(paths.size() == static_cast<std::size_t>(Icon::mute) + 1);

}  // namespace

// The marks from `check` to `down` carry meaning at small sizes, so they are heavier.
IconShape::IconShape(Icon icon)
    : IconShape(name_of(paths, icon), icon >= Icon::check && icon <= Icon::down ? 1.9F : 1.1F) {}

IconShape::IconShape(std::string_view path, float half_width) : half_width_(half_width) {
  constexpr int arc_steps = 18;
  for (const std::string_view stroke : split(path, ";")) {
    const std::size_t start = vertices_.size();
    for (const std::string_view step : split(stroke, " ")) {
      std::array<float, 5> numbers{};
      std::size_t count = 0;
      for (const std::string_view number : split(step, ","))
        numbers[count++] = static_cast<float>(parse_integer<int>(number).value_or(0));
      const auto [x, y, radius, from, to] = numbers;
      for (int part = 0; part <= (radius > 0 ? arc_steps : 0); ++part) {
        const float angle =
            (from + ((to - from) * static_cast<float>(part) / arc_steps)) * std::numbers::pi_v<float> / 180;
        vertices_.push_back(
            {x + (radius * std::cos(angle)), y + (radius * std::sin(angle)), vertices_.size() > start});
      }
    }
  }
}

float IconShape::distance(float x, float y) const {
  constexpr float units = grid_size / 2;
  float nearest = grid_size * grid_size;
  for (std::size_t index = 1; index < vertices_.size(); ++index) {
    if (!vertices_[index].joined) continue;
    const Vertex& from = vertices_[index - 1];
    const float run_x = vertices_[index].x - from.x;
    const float run_y = vertices_[index].y - from.y;
    const float off_x = ((x + 1) * units) - from.x;
    const float off_y = ((y + 1) * units) - from.y;
    const float along = std::clamp(
        ((off_x * run_x) + (off_y * run_y)) / ((run_x * run_x) + (run_y * run_y) + 1e-6F), 0.0F, 1.0F);
    const float gap_x = off_x - (along * run_x);
    const float gap_y = off_y - (along * run_y);
    nearest = std::min(nearest, (gap_x * gap_x) + (gap_y * gap_y));
  }
  return (std::sqrt(nearest) - half_width_) / units;
}

}  // namespace connect4
