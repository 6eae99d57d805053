#include "input_lines.h"

#include <connect4/game/notation.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/study.h>
#include <connect4/game/text.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cassert>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "platform.h"

namespace connect4::cli {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::size_t chunk_bytes = 1 << 16;
// What a shell reports of a process that SIGPIPE ended.
constexpr int closed_pipe_status = 141;

[[noreturn]] void fail_with_errno(const std::string& what) { fail(what + ": " + std::strerror(errno)); }

// One message, in place of one for each line.
void refuse_other_formats(std::string_view start) {
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") || contains(start.substr(0, 2), '\0')) {
    fail("the input is UTF-16; save it as UTF-8 (in PowerShell: Set-Content -Encoding utf8)");
  }
  for (const std::string_view signature : {"PK\x03\x04", "\xd0\xcf\x11\xe0", "\x1f\x8b"}) {
    if (start.starts_with(signature))
      fail("the input is a workbook or an archive; save it as CSV, or unpack it");
  }
}

}  // namespace

void LineSplitter::feed(std::string_view chunk) {
  if (offset_ == 0) refuse_other_formats(chunk);
  for (const char symbol : chunk) {
    ++offset_;
    if (symbol == '\r' || (symbol == '\n' && previous_ != '\r')) {
      end_line();
    } else if (symbol != '\n' && text_.size() <= study_limit_bytes + byte_order_mark.size()) {
      text_ += symbol;
    }
    previous_ = symbol;
  }
}

void LineSplitter::end_line() {
  ++number_;
  std::string_view text = text_;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.size() > position_limit_bytes || !is_blank(text)) on_line_({number_, offset_, std::string(text)});
  text_.clear();
}

LineReader::LineReader(std::string path)
    : path_(std::move(path)),
      descriptor_(is_standard_input() ? STDIN_FILENO : open(path_.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) fail_with_errno("cannot open " + path_);
  struct stat status{};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_bytes_ = status.st_size;
}

LineReader::~LineReader() {
  if (!is_standard_input()) close(descriptor_);
}

const Line* LineReader::peek(std::size_t index, Wait wait) {
  while (index >= lines_.size()) {
    const bool is_coming = size_bytes_ > 0 || splitter_.is_within_line();
    if (has_ended_ || (wait == Wait::no && !is_coming)) return nullptr;
    read_chunk();
  }
  return &lines_[index];
}

Line LineReader::take(std::size_t count) {
  assert(count > 0 && count <= lines_.size());
  Line joined = std::move(lines_[0]);
  for (std::size_t index = 1; index < count; ++index) joined.text.append("\n").append(lines_[index].text);
  joined.end_offset = lines_[count - 1].end_offset;
  lines_.erase(lines_.begin(), lines_.begin() + count);
  return joined;
}

void LineReader::read_chunk() {
  std::string chunk(chunk_bytes, '\0');
  const ssize_t size = read(descriptor_, chunk.data(), chunk.size());
  if (size < 0) fail_with_errno("cannot read " + (is_standard_input() ? "the input" : path_));
  has_ended_ = size == 0;
  has_ended_ ? splitter_.finish() : splitter_.feed({chunk.data(), static_cast<std::size_t>(size)});
}

void fail(std::string_view cause) {
  std::fprintf(stderr, "connect4: %.*s\n", static_cast<int>(cause.size()), cause.data());
  exit_at_once(EXIT_FAILURE);
}

void write_line(std::string text) {
  text += '\n';
  if (std::fputs(text.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return;
  // The reader has had enough, as `head` does. Node ignores the signal that ends a native process quietly.
  if (errno == EPIPE) exit_at_once(closed_pipe_status);
  fail_with_errno("cannot write the output");
}

}  // namespace connect4::cli
