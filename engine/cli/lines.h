// Standard input and output as lines, in bounded memory.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace connect4::cli {

struct Line {
  // From 1, counting blank lines.
  std::int64_t number = 0;
  // The bytes of input up to its end.
  std::int64_t end_offset = 0;
  std::string_view text;
};

using OnLine = std::function<void(const Line&)>;

// Takes any line ending, and drops blank lines and byte-order marks. A line that is too long for any
// parser is cut to a length that is still too long.
class LineSplitter {
 public:
  explicit LineSplitter(OnLine on_line) : on_line_(std::move(on_line)) {}

  void feed(std::string_view chunk);
  // For a last line with no ending.
  void finish() { end_line(); }

 private:
  void end_line();

  OnLine on_line_;
  std::string text_;
  std::int64_t number_ = 0;
  std::int64_t offset_ = 0;
  char previous_ = 0;
};

// Hands over each line as soon as it has come. Ends the program if the input cannot be read.
void read_lines(const OnLine& on_line);

// Flushes. Ends the program if the output cannot be written.
void write_line(std::string text);

}  // namespace connect4::cli
