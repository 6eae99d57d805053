#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/notation_study.h>
#include <connect4/game/text.h>
#include <connect4/store/notes.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

std::optional<Note> parse_note(std::string_view item) {
  const std::vector<std::string_view> parts = split(item, ":");
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  const std::optional<Record> move = parse_digits(parts[0]);
  const Date date = parse_integer<Date>(parts[1]).value_or(-1);
  const std::string_view text = parts.size() > 2 ? parts[2] : "";
  if (!move || date < 0 || date > date_limit || !consists_of(text, escaped_symbols)) return std::nullopt;
  return Note{*move, date, text};
}

}  // namespace

Note to_note(std::string_view item) {
  const std::optional<Note> note = parse_note(item);
  assert(note);
  return *note;
}

std::optional<Notes> Notes::parse(std::string_view list) {
  Notes notes;
  notes.list_ = list;
  return std::ranges::all_of(notes.items(), [](auto item) { return parse_note(item).has_value(); })
             ? std::optional(std::move(notes))
             : std::nullopt;
}

std::vector<std::string_view> Notes::items() const { return split(list_, ","); }

std::optional<Note> Notes::find(const Record& move) const {
  const std::string start = to_text(move).append(":");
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
  const std::optional<Note> known = find(note.move);
  if (known && (known->date != note.date ? known->date > note.date : known->text >= note.text)) return;
  const std::string start = to_text(note.move).append(":");
  std::string before;
  std::string after;
  for (const std::string_view item : items()) {
    if (!item.starts_with(start)) append_item(item < start ? before : after, item);
  }
  append_item(before, start);
  append_item(before.append(std::to_string(note.date)).append(":").append(note.text), after);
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
    if (!item.starts_with(start)) append_item(kept, item);
  }
  list_ = std::move(kept);
}

void append_item(std::string& list, std::string_view item) {
  list.append(list.empty() || item.empty() ? "" : ",").append(item);
}

}  // namespace connect4
