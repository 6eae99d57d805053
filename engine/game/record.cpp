#include <connect4/game/record.h>

#include <algorithm>
#include <cassert>

namespace connect4 {

std::optional<Side> Record::winner() const {
  if (position_.winning_discs() == 0) return std::nullopt;
  return other(position_.mover());
}

bool Record::can_play(int column) const {
  return column >= 0 && column < column_count && position_.has_room(column) && !is_over();
}

bool Record::play(int column) {
  if (!can_play(column)) return false;
  columns_[size()] = static_cast<std::uint8_t>(column);
  position_ = position_.after(column);
  return true;
}

Record Record::after(int column) const {
  assert(can_play(column));
  Record longer = *this;
  longer.play(column);
  return longer;
}

Record Record::prefix(int count) const {
  Record opening;
  for (int index = 0; index < count && index < size(); ++index) opening.play(columns_[index]);
  return opening;
}

bool Record::starts_with(const Record& opening) const {
  return opening.size() <= size() &&
         std::equal(columns_.begin(), columns_.begin() + opening.size(), opening.columns_.begin());
}

}  // namespace connect4
