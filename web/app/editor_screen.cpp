#include <connect4/app/analysis_screen.h>
#include <connect4/app/editor_screen.h>
#include <connect4/game/move_order.h>
#include <connect4/game/text.h>

namespace connect4 {
namespace {

Discs discs_in(const Record& record) {
  return {record.position().discs(Side::first), record.position().discs(Side::second)};
}

// The cell goes from empty to the first player's, to the second's, and to empty again.
Discs with_next_disc(Discs discs, Bitboard cell) {
  return {.first = (discs.first & ~cell) | (cell & ~discs.all()),
          .second = (discs.second & ~cell) | (cell & discs.first)};
}

// In an address the cells are digits, in reading order: 0 for empty, 1 for the first player, 2 for the
// second.
Bitboard cell_by_index(int index) {
  return cell_at(index % column_count, row_count - 1 - (index / column_count));
}

std::string discs_text(const Discs& discs) {
  std::string text;
  for (int index = 0; index < cell_count; ++index) {
    const Bitboard cell = cell_by_index(index);
    text += (discs.first & cell) != 0 ? '1' : (discs.second & cell) != 0 ? '2' : '0';
  }
  return text;
}

std::optional<Discs> parse_discs(std::string_view text) {
  if (text.size() != cell_count || !consists_of(text, "012")) return std::nullopt;
  Discs discs;
  for (int index = 0; index < cell_count; ++index) {
    if (text[index] != '0') (text[index] == '1' ? discs.first : discs.second) |= cell_by_index(index);
  }
  return discs;
}

}  // namespace

Place editor_place(const Record& record) {
  return {.mode = std::string(EditorScreen::mode), .setup = {record}};
}

EditorScreen::EditorScreen(App& app, const Place& place) : origin_(place.setup.position) {
  const std::optional<Discs> discs = parse_discs(place.discs);
  if (!discs && !place.discs.empty()) app.notice = Message::attribute_discs;
  set_discs(discs.value_or(discs_in(origin_)));
}

Place EditorScreen::place(const App& /*app*/) const {
  Place place = editor_place(origin_);
  if (discs_ != discs_in(origin_)) place.discs = discs_text(discs_);
  return place;
}

bool EditorScreen::update(App& app, const Action& action) {
  if (const auto* change = action.as<ChangeCell>()) {
    cursor_ = change->cell;
    change_to(with_next_disc(discs_, change->cell));
  } else if (const auto* point = action.as<PointAtCell>()) {
    cursor_ = point->cell;
  } else if (action.is<SwapColours>()) {
    change_to({discs_.second, discs_.first});
  } else if (action.is<ClearBoard>()) {
    change_to({});
  } else if (action.is<Undo>()) {
    if (!can_undo()) return true;
    set_discs(earlier_.back());
    earlier_.pop_back();
  } else if (action.is<Confirm>()) {
    if (!game_) return true;
    Place place = analysis_place(app, {.lines = {*game_}}, *game_);
    // A board that was set up is kept, as one that was played is.
    if (*game_ != origin_ && !game_->empty()) place.game->mark_changed(app.date);
    app.next = GoInstead{place};
  } else {
    return false;
  }
  return true;
}

void EditorScreen::change_to(Discs discs) {
  if (discs == discs_) return;
  earlier_.push_back(discs_);
  set_discs(discs);
}

void EditorScreen::set_discs(Discs discs) {
  discs_ = discs;
  game_ = discs == discs_in(origin_) ? origin_ : find_move_order(discs.first, discs.second);
  needs_swap_ = !game_ && find_move_order(discs.second, discs.first);
}

}  // namespace connect4
