#include "known_positions.h"

#include <span>
#include <sstream>

#include "games.h"
#include "plain_solver.h"

namespace connect4 {

std::span<const unsigned char> earlier_positions_file();

const std::vector<KnownPosition>& known_positions() {
  static const std::vector<KnownPosition> positions = [] {
    std::vector<KnownPosition> made;
    Random random(1);
    for (int index = 0; index < 6000; ++index) {
      const Record record =
          quiet_game(index % 20 == 0 ? 22 + random.below(4) : 26 + random.below(16), random);
      made.push_back({to_text(record), record.position(), PlainSolver(to_text(record)).score()});
    }
    const auto file = earlier_positions_file();
    std::istringstream lines(std::string(file.begin(), file.end()));
    for (KnownPosition known; lines >> known.moves >> known.score;) {
      known.position = position_of(known.moves);
      made.push_back(known);
    }
    return made;
  }();
  return positions;
}

}  // namespace connect4
