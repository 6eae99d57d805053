#include <connect4/service/threaded_service.h>
#include <unistd.h>

#include <cstdlib>

#include "input_lines.h"
#include "platform.h"

namespace connect4::cli {

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

void exit_at_once(int status) { std::_Exit(status); }

void run_session(Service service) {
  ThreadedService threaded(std::move(service));
  LineReader lines;
  while (lines.peek(0, Wait::yes) != nullptr) {
    // A long file waits for room, and is not refused.
    threaded.wait_until_at_most(Service::request_limit - 1);
    threaded.receive(lines.take(1).text);
  }
  threaded.wait_until_at_most(0);
}

}  // namespace connect4::cli
