#include "lines.h"

#include <connect4/game/notation.h>
#include <connect4/game/notation_paste.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace connect4::cli {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::size_t chunk_bytes = 1 << 16;

[[noreturn]] void fail(const char* what) {
  std::perror(what);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

void LineSplitter::feed(std::string_view chunk) {
  for (const char symbol : chunk) {
    ++offset_;
    if (symbol == '\r' || (symbol == '\n' && previous_ != '\r')) {
      end_line();
    } else if (symbol != '\n' && text_.size() <= position_limit_bytes + byte_order_mark.size()) {
      text_ += symbol;
    }
    previous_ = symbol;
  }
}

void LineSplitter::end_line() {
  ++number_;
  std::string_view text = text_;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.size() > position_limit_bytes || !is_blank(text)) on_line_({number_, offset_, text});
  text_.clear();
}

void read_lines(const OnLine& on_line) {
  LineSplitter splitter(on_line);
  std::string chunk(chunk_bytes, '\0');
  while (const ssize_t size = read(STDIN_FILENO, chunk.data(), chunk.size())) {
    if (size < 0) fail("connect4: cannot read the input");
    splitter.feed({chunk.data(), static_cast<std::size_t>(size)});
  }
  splitter.finish();
}

void write_line(std::string text) {
  text += '\n';
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
    fail("connect4: cannot write the output");
}

}  // namespace connect4::cli
