#include <connect4/service/threaded_service.h>
#include <unistd.h>

#include "lines.h"
#include "platform.h"

namespace connect4::cli {

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

void run_session(Service service) {
  ThreadedService threaded(std::move(service));
  read_lines([&](const Line& line) {
    // A long file waits for room, and is not refused.
    threaded.wait_until_at_most(Service::request_limit - 1);
    threaded.receive(line.text);
  });
  threaded.wait_until_at_most(0);
}

}  // namespace connect4::cli
