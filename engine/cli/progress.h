// A progress bar on standard error, shown only on a terminal and only once the work has proved long.
#pragma once

#include <chrono>
#include <cstdint>

namespace connect4::cli {

class Progress {
 public:
  // In any unit. 0 if it is not known, as for a pipe; then there is a count and no bar.
  explicit Progress(std::int64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  // Counts one more position.
  void advance_to(std::int64_t done);
  // Before anything else is printed on the terminal.
  void erase();

 private:
  bool is_wanted_;
  bool is_shown_ = false;
  std::int64_t total_;
  std::int64_t positions_ = 0;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace connect4::cli
