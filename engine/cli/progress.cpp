#include "progress.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "platform.h"

namespace connect4::cli {
namespace {

constexpr std::chrono::milliseconds first_draw_delay{500};
constexpr std::chrono::milliseconds draw_interval{100};
constexpr int bar_width = 30;
constexpr const char* clear_line = "\r\x1b[K";

}  // namespace

Progress::Progress(std::int64_t total)
    : is_wanted_(is_terminal(STDERR_FILENO)),
      total_(total),
      next_draw_(std::chrono::steady_clock::now() + first_draw_delay) {}

void Progress::advance_to(std::int64_t done) {
  if (!is_wanted_) return;
  ++positions_;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + draw_interval;

  std::string text = clear_line;
  if (total_ > 0) {
    const int percent = static_cast<int>(100 * std::min(done, total_) / total_);
    const int filled = percent * bar_width / 100;
    text.append("[").append(filled, '#').append(bar_width - filled, '.').append("] ");
    text += std::to_string(percent) + "%, ";
  }
  text += std::to_string(positions_) + " done";
  std::fputs(text.c_str(), stderr);
  is_shown_ = true;
}

void Progress::erase() {
  if (is_shown_) std::fputs(clear_line, stderr);
  is_shown_ = false;
}

}  // namespace connect4::cli
