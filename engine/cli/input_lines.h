// Input and output as lines, in bounded memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>

namespace connect4::cli {

struct Line {
  // From 1, counting blank lines.
  std::int64_t number = 0;
  // The bytes of input up to its end.
  std::int64_t end_offset = 0;
  std::string text;
};

using OnLine = std::function<void(Line)>;

// Takes any line ending, and drops blank lines and byte-order marks. A line that is too long for any
// parser is cut to a length that is still too long. Ends the program if the input is not text in UTF-8.
class LineSplitter {
 public:
  explicit LineSplitter(OnLine on_line) : on_line_(std::move(on_line)) {}

  void feed(std::string_view chunk);
  // For a last line with no ending.
  void finish() { end_line(); }
  bool is_within_line() const { return !text_.empty(); }

 private:
  void end_line();

  OnLine on_line_;
  std::string text_;
  std::int64_t number_ = 0;
  std::int64_t offset_ = 0;
  char previous_ = 0;
};

// Whether to wait for a line that has not been sent yet. All the lines of a file on disk have been.
enum class Wait : std::uint8_t { no, yes };

// Ends the program if the input cannot be read.
class LineReader {
 public:
  // "-" is standard input.
  explicit LineReader(std::string path = "-");
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  bool is_standard_input() const { return path_ == "-"; }
  // 0 if it is not known, as for a pipe.
  std::int64_t size_bytes() const { return size_bytes_; }

  // The line `index` places ahead, if there is one. It stays valid until it is taken.
  const Line* peek(std::size_t index, Wait wait);
  // Lines that were peeked at, joined into one.
  Line take(std::size_t count);

 private:
  void read_chunk();

  std::string path_;
  int descriptor_;
  std::int64_t size_bytes_ = 0;
  bool has_ended_ = false;
  std::deque<Line> lines_;
  LineSplitter splitter_{[this](Line line) { lines_.push_back(std::move(line)); }};
};

// Prints the cause on standard error, and ends the program with status 1.
[[noreturn]] void fail(std::string_view cause);

// Flushes. Ends the program if the output cannot be written.
void write_line(std::string text);

}  // namespace connect4::cli
