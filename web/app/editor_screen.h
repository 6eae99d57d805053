// Edit board: discs are set in any order, and a game that reaches them is then found.
#pragma once

#include <connect4/app/screen.h>
#include <connect4/game/parsed.h>

#include <vector>

namespace connect4 {

// Any discs in any cells, whether or not a game could put them there.
struct Discs {
  Bitboard first = 0;
  Bitboard second = 0;

  Bitboard all() const { return first | second; }
  Bitboard of(Side side) const { return side == Side::first ? first : second; }
  bool operator==(const Discs&) const = default;
};

// An empty cell gets the first player's disc, that becomes the second's, and that goes.
struct ChangeCell {
  Bitboard cell = 0;
};
// Moves the keyboard's cursor.
struct PointAtCell {
  Bitboard cell = 0;
};
struct SwapColours {};
struct ClearBoard {};

class EditorScreen final : public Screen {
 public:
  static constexpr std::string_view mode = "edit";

  EditorScreen(App& app, const Place& place);

  Place place(const App& app) const override;
  bool update(App& app, const Action& action) override;
  // The discs are no game, and are painted over an empty board.
  const Record& board() const override { return no_moves_; }
  Record reported_board(const App& /*app*/) const override { return game_ ? *game_ : no_moves_; }

  const Discs& discs() const { return discs_; }
  // One that reaches the discs, or why there is none.
  const Parsed<Record>& game() const { return game_; }
  // There is none, but there would be if the other colour had moved first.
  bool needs_swap() const { return needs_swap_; }
  Bitboard cursor() const { return cursor_; }
  bool can_undo() const { return !earlier_.empty(); }

 private:
  void change_to(Discs discs);
  void set_discs(Discs discs);

  Record no_moves_;
  // The game that the editing began from. It keeps its own order of moves.
  Record origin_;
  Discs discs_;
  std::vector<Discs> earlier_;
  Parsed<Record> game_ = Record();
  bool needs_swap_ = false;
  Bitboard cursor_ = cell_at(column_count / 2, 0);
};

Place editor_place(const Record& record);

}  // namespace connect4
