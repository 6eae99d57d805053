// The two players of a game, with their clocks, and the tally against that opponent.
#pragma once

#include <connect4/app/clocks.h>
#include <connect4/view/stage.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

struct PlayerCard {
  Side side{};
  std::optional<Face> face{};
  bool active = false;
  std::string name;
  std::string note;
  // Empty with the timers off.
  std::string clock{};
  // Of the rating in the note, once the game is over: "+25".
  std::string change{};
  // What a screen reader says of them.
  std::vector<std::string> remarks{};
};

// Whether one side is the player at this device. A finished game from a link was somebody else's.
bool is_yours(const Game& game);

Block players_block(const Composer& out);
inline constexpr Block tally_block{.tight = 20, .roomy = 30, .most = 34};

void add_player_cards(Composer& out, Rect rect, const std::array<PlayerCard, 2>& cards);
void add_players(Composer& out, Rect rect, const Game& game, const Clocks& clocks);
void add_tally(Composer& out, Rect rect, const TallyRow& row);
// For sound and key hints. Cuts them from the right of `rect`.
void add_toggles(Composer& out, Rect& rect);

}  // namespace connect4
