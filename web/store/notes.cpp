#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_study.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>
#include <connect4/store/notes.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

// The text is left unchecked, since that is most of the work.
std::optional<Note> parse_note(std::string_view item) {
  const std::vector<std::string_view> parts = split(item, ":");
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  const std::optional<Record> move = parse_digits(parts[0]);
  const std::optional<Date> date = parse_integer<Date>(parts[1]);
  if (!move || !date || *date < 0 || *date > date_limit) return std::nullopt;
  return Note{*move, *date, parts.size() > 2 ? parts[2] : ""};
}

bool is_sound(std::string_view item) {
  const std::optional<Note> note = parse_note(item);
  return note && consists_of(note->text, escaped_symbols);
}

// Between equal dates the text decides, so that every tab chooses alike.
bool replaces(const Note& note, const Note& known) {
  return note.date != known.date ? note.date > known.date : note.text > known.text;
}

// How the item on this move begins.
std::string start_of_item(const Record& move) { return to_text(move).append(":"); }

}  // namespace

Note to_note(std::string_view item) {
  const std::optional<Note> note = parse_note(item);
  assert(note);
  return *note;
}

std::optional<Notes> Notes::parse(std::string_view list) {
  Notes notes;
  notes.list_ = list;
  return std::ranges::all_of(notes.items(), is_sound) ? std::optional(std::move(notes)) : std::nullopt;
}

std::vector<std::string_view> Notes::items() const { return split(list_, ","); }

std::optional<Note> Notes::find(const Record& move) const {
  const std::string start = start_of_item(move);
  for (const std::string_view item : items()) {
    if (item.starts_with(start)) return to_note(item);
  }
  return std::nullopt;
}

Date Notes::next_date(const Record& move, Date now) const {
  const std::optional<Note> known = find(move);
  return known ? std::clamp(known->date + 1, now, date_limit) : now;
}

void Notes::put(const Note& note) {
  assert(!note.move.empty());
  const std::string start = start_of_item(note.move);
  std::string before;
  std::string after;
  for (const std::string_view item : items()) {
    if (!item.starts_with(start)) {
      append_item(item < start ? before : after, ",", item);
    } else if (!replaces(note, to_note(item))) {
      return;
    }
  }
  append_item(before, ",", start);
  before.append(std::to_string(note.date)).append(":").append(note.text);
  if (!after.empty()) append_item(before, ",", after);
  list_ = std::move(before);
}

void Notes::take_in(const Notes& other) {
  if (other == *this) return;
  for (const std::string_view item : other.items()) put(to_note(item));
}

void Notes::erase_from(const Record& move) {
  const std::string start = to_text(move);
  std::string kept;
  for (const std::string_view item : items()) {
    if (!item.starts_with(start)) append_item(kept, ",", item);
  }
  list_ = std::move(kept);
}

}  // namespace connect4
