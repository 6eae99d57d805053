#include <connect4/game/notation.h>
#include <connect4/store/game.h>

#include <algorithm>
#include <cassert>
#include <tuple>

namespace connect4 {
namespace {

// Of two changes to one revision, the earlier stands. The rest only breaks ties the same way in every tab.
bool outranks(const Game& one, const Game& two) {
  if (one.revision != two.revision) return one.revision > two.revision;
  if (one.changed != two.changed) return one.changed < two.changed;
  const auto text = [](const Game& game) {
    return to_text(game.record()) + to_text(game.seats[Side::first]) + to_text(game.seats[Side::second]) +
           to_text(Seat{game.auto_strength});
  };
  return text(one) <= text(two);
}

bool is_earlier(const Ending& one, const Ending& two) {
  return std::tie(one.date, one.result, one.helped) < std::tie(two.date, two.result, two.helped);
}

// Makes the deletions that this copy has not heard of. One that it knows of is not made again, because any
// moves that it has there now were played after the deletion.
void learn_cuts(Game& game, const Notes& cuts) {
  if (cuts == game.cuts) return;
  for (const std::string_view item : cuts.items()) {
    const Note deletion = to_note(item);
    const std::optional<Note> known = game.cuts.find(deletion.move);
    if (known && known->date >= deletion.date) continue;
    game.cut(deletion);
    game.moves.sort_side_lines();
  }
}

}  // namespace

std::optional<Result> result_of(const Record& record) {
  if (!record.is_over()) return std::nullopt;
  if (!record.winner()) return Result::draw;
  return record.winner() == Side::first ? Result::first : Result::second;
}

std::optional<int> Game::undo_target() const {
  for (int count = moves.cursor() - 1; count >= given_count; --count) {
    if (!is_computer(side_to_move(count))) return count;
  }
  return std::nullopt;
}

std::optional<int> Game::redo_target() const {
  if (moves.at_end()) return std::nullopt;
  const int next = moves.cursor() + 1;
  return next < moves.line().size() && is_computer(side_to_move(next)) ? next + 1 : next;
}

void Game::play(int column, Date now) {
  assert(record().can_play(column));
  // The computer's reply, in a tab that stayed open, is not the player coming back.
  if (person_to_move()) left = 0;
  moves.play(column);
  mark_changed(now);
  const std::optional<Result> result = result_of(record());
  if (result && !ending && !is_analysis) ending = Ending{*result, helped || given_count > 0, changed};
}

void Game::seek(int move_count, Date now) {
  moves.seek(move_count);
  // Looking through moves that were only given is no reason to store them.
  if (revision > 0) mark_changed(now);
}

void Game::mark_changed(Date now) {
  changed = std::max(changed, now);
  ++revision;
}

void Game::cut(const Note& deletion) {
  moves.cut(deletion.move);
  comments.erase_from(deletion.move);
  cuts.put(deletion);
}

Game merged(const Game& one, const Game& two) {
  assert(one.id == two.id);
  const bool one_leads = outranks(one, two);
  Game game = one_leads ? one : two;
  game.counts = one.counts && two.counts;
  // An online game has one line, which is copied from its room. It is the rooms that are merged.
  if (game.seats.is_online()) return game;
  Game rest = one_leads ? two : one;
  learn_cuts(game, rest.cuts);
  learn_cuts(rest, game.cuts);
  game.moves.take_in(rest.moves, game.is_analysis ? MoveTree::MainLine::stays : MoveTree::MainLine::grows);
  game.comments.take_in(rest.comments);
  for (std::size_t side = 0; side < game.clocks_ms.size(); ++side)
    game.clocks_ms[side] = std::max(game.clocks_ms[side], rest.clocks_ms[side]);
  game.began = std::min(game.began, rest.began);
  if (!game.auto_strength) game.auto_strength = rest.auto_strength;
  if (game.revision == rest.revision) game.left = std::max(game.left, rest.left);
  game.helped = game.helped || rest.helped;
  if (rest.ending && (!game.ending || is_earlier(*rest.ending, *game.ending))) game.ending = rest.ending;
  return game;
}

}  // namespace connect4
