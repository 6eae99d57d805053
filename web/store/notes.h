// Dated notes on moves, one to a move, in a form that two tabs can merge.
#pragma once

#include <connect4/game/record.h>
#include <connect4/store/date.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// One item of a Notes.
struct Note {
  // The game up to and with the move.
  Record move;
  Date date = 0;
  // As `escape_comment` writes it.
  std::string_view text{};
};

// The item must be one of a Notes's `items`. The note's text points into it.
Note to_note(std::string_view item);

// They are held as they are stored, "44:DATE:TEXT,445:DATE:TEXT", in the order of their moves. A vector of
// structures would be plainer, but every Game has two Notes, so the code to copy and compare such vectors
// would be part of the download that the first frame waits for.
class Notes {
 public:
  static std::optional<Notes> parse(std::string_view list);
  const std::string& list() const { return list_; }

  // The views that these two return are valid until the next change.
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

}  // namespace connect4
