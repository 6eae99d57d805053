#include "each_position.h"

#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <unistd.h>

#include <cstdio>

#include "input_lines.h"
#include "platform.h"
#include "positions.h"
#include "progress.h"

namespace connect4::cli {
namespace {

class Printer {
 public:
  // `unit` is what an entry's number counts, and `total` is as for Progress.
  Printer(const Options& options, const Answerer& answerer, const char* unit, std::int64_t total)
      : options_(options), answerer_(answerer), unit_(unit), progress_(total) {}

  void print(const Entry& entry) {
    const Parsed<Answer> answer = entry.reading ? answerer_(entry.reading->record) : entry.reading.refusal();
    all_answered_ = all_answered_ && answer;
    if (!answer) {
      tell(entry, answer.refusal());
    } else {
      tell_notes(entry, answer->score);
    }
    if (prints_on_terminal_) progress_.erase();
    write_line(answer ? answer->text : "");
  }

  void advance(const Entry& entry) { progress_.advance_to(entry.end_offset); }
  bool all_answered() const { return all_answered_; }

 private:
  void tell(const Entry& entry, const Refusal& message) {
    progress_.erase();
    std::fprintf(stderr, "%s %lld: %s\n", unit_, static_cast<long long>(entry.number),
                 to_english(message).c_str());
  }

  void tell_notes(const Entry& entry, std::optional<Score> found) {
    const auto& [record, note, stated] = *entry.reading;
    const bool is_checked = stated && found;
    if (note && (!is_checked || note->cause != Cause::score_ignored)) tell(entry, *note);
    if (is_checked && (options_.weak ? stated->outcome() != found->outcome() : stated != found)) {
      tell(entry,
           Refusal{Cause::score_differs}.with("stated", stated->value()).with("found", found->value()));
    }
  }

  const Options& options_;
  const Answerer& answerer_;
  const char* unit_;
  Progress progress_;
  bool prints_on_terminal_ = is_terminal(STDOUT_FILENO);
  bool all_answered_ = true;
};

bool looks_like_file(const std::string& argument) {
  if (access(argument.c_str(), F_OK) == 0) return true;
  const std::size_t dot = argument.rfind('.');
  return dot != std::string::npos && has_word("txt csv tsv pgn data", argument.substr(dot + 1));
}

bool answer_arguments(const Options& options, const Answerer& answerer) {
  Printer printer(options, answerer, "position", std::ssize(options.positions));
  std::int64_t number = 0;
  for (const std::string& argument : options.positions) {
    ++number;
    Entry entry{number, number, read_position(argument)};
    if (!entry.reading && looks_like_file(argument)) entry.reading = Refusal{Cause::file_as_position};
    printer.print(entry);
    printer.advance(entry);
  }
  return printer.all_answered();
}

bool answer_lines(const Options& options, const Answerer& answerer) {
  LineReader lines(options.file);
  const bool is_typed = lines.is_standard_input() && is_terminal(STDIN_FILENO);
  if (is_typed) std::fputs("Type a position on each line, such as 4453. Ctrl-D ends.\n", stderr);
  Printer printer(options, answerer, "line", lines.size_bytes());
  PositionReader positions(lines, options.column);
  while (const auto entry = positions.next()) {
    printer.print(*entry);
    if (!is_typed) printer.advance(*entry);
  }
  return printer.all_answered();
}

}  // namespace

bool answer_each_position(const Options& options, const Answerer& answerer) {
  return options.positions.empty() ? answer_lines(options, answerer) : answer_arguments(options, answerer);
}

}  // namespace connect4::cli
