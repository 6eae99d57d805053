// A study as text: annotated moves, and the two fields of a link.
#pragma once

#include <connect4/game/parsed.h>
#include <connect4/game/study.h>

#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

// "1. d1 d2 (1... c1 {too slow}) 2. e1", on one line. The main line must have a move if any other has.
std::string to_annotated_text(const Study& study);

struct StudyReading {
  Study study;
  // The end of the main line, unless a link names another move.
  Record shown;
  // As a Reading's.
  std::optional<Refusal> note{};
};

// Whatever `read_position` reads, with the side lines and comments of numbered moves or of a link.
Parsed<StudyReading> read_study(std::string_view text);

// From a link's "pos", its "lines" ("4435,447") and its "comments" ("44:The_usual_reply,447:Too_slow"). The
// position is the main line, unless it is listed among the lines.
Parsed<Study> read_linked_study(const Record& position, std::string_view lines, std::string_view comments);

// A comment as a link or a stored record holds it: "_" for a space, and "~" with two hex digits for any byte
// but a letter or a digit. Unlike "%", that stays the same however often a link is decoded on its way.
inline constexpr std::string_view escaped_symbols =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_~";
std::string escape_comment(std::string_view text);
std::string unescape_comment(std::string_view escaped);

}  // namespace connect4
