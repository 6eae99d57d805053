// Measures the computer's players by games between them. docs/opponents.md describes each mode.
#include <connect4/game/text.h>

#include <cstdio>
#include <map>
#include <span>

#include "calibration.h"
#include "reports.h"

namespace connect4 {
namespace {

constexpr const char* usage =
    "Usage: ladder [GAMES_A_ROW]\n"
    "       ladder calibrate|rate-levels|scale|rivals|habits|auto [SEED]\n";

int run(std::span<char*> arguments) {
  const std::map<std::string_view, void (*)(Random&)> modes = {{"calibrate", print_rung_ratings},
                                                               {"rate-levels", print_level_ratings},
                                                               {"scale", print_scale},
                                                               {"rivals", print_rivals},
                                                               {"habits", print_habits},
                                                               {"auto", print_auto}};
  const auto mode = arguments.empty() ? modes.end() : modes.find(arguments[0]);
  const bool has_mode = mode != modes.end();
  const auto numbers = arguments.subspan(has_mode ? 1 : 0);
  const auto number = numbers.empty() ? (has_mode ? 1 : 100) : parse_integer<int>(numbers[0]);
  if (numbers.size() > 1 || !number || *number < 1) {
    std::fputs(usage, stderr);
    return 2;
  }

  // A row can take minutes, so each is shown as it comes.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  Random random(has_mode ? *number : 1);
  if (!has_mode) return print_level_matches(*number, random) ? 0 : 1;
  mode->second(random);
  return 0;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(std::span(argv, argc).subspan(1)); }
