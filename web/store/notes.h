// Dated notes on moves, one to a move, in a form that two tabs can merge.
#pragma once

#include <connect4/game/record.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// Milliseconds since 1970, by the clock of the device that it happened on.
using Date = std::int64_t;

// It leaves room to go on counting without overflow.
inline constexpr Date date_limit = 99'999'999'999'999;

// One item of a Notes.
struct Note {
  // The game up to and with the move.
  Record move;
  Date date = 0;
  // As `escape_comment` writes it.
  std::string_view text{};
};

// The item must be sound, and outlive the note.
Note to_note(std::string_view item);

// They are held as they are stored, "44:DATE:TEXT,445:DATE:TEXT", in the order of their moves. Every game has
// two, and a list of structures would add its own copying code to what the first frame waits for.
class Notes {
 public:
  static std::optional<Notes> parse(std::string_view list);
  const std::string& list() const { return list_; }

  // What these two give lasts until the next change.
  std::vector<std::string_view> items() const;
  std::optional<Note> find(const Record& move) const;
  // Late enough for a new note to replace the one that is there, whatever another device's clock said.
  Date next_date(const Record& move, Date now) const;

  // Of two on one move, the later stays.
  void put(const Note& note);
  void take_in(const Notes& other);
  // Those on this move and on any that follows it.
  void erase_from(const Record& move);

  bool operator==(const Notes&) const = default;

 private:
  std::string list_;
};

// Adds an item to a list that has commas between them.
void append_item(std::string& list, std::string_view item);

}  // namespace connect4
