#include <emscripten/emscripten.h>
#include <emscripten/eventloop.h>

#include <array>
#include <cstdlib>

#include "input_lines.h"
#include "platform.h"

namespace connect4::cli {
namespace {

class Session {
 public:
  explicit Session(Service service) : service_(std::move(service)) {}

  std::array<char, 4096> chunk{};

  // A size of 0 is the end of the input.
  void feed(std::size_t size) { size == 0 ? splitter_.finish() : splitter_.feed({chunk.data(), size}); }
  bool work() { return service_.work(); }

 private:
  void receive(const Line& line) {
    // A long file waits for room, and is not refused.
    while (service_.request_count() >= Service::request_limit) service_.work();
    service_.receive(line.text);
  }

  Service service_;
  LineSplitter splitter_{[this](const Line& line) { receive(line); }};
};

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void session_feed(Session* session, std::size_t size) { session->feed(size); }
EMSCRIPTEN_KEEPALIVE bool session_work(Session* session) { return session->work(); }
}

// A blocking read would let no "stop" in during a search, so Node's event loop takes over from main().
// clang-format off
EM_JS(void, listen_to_input, (Session* session, char* chunk, std::size_t chunk_size), {
  let next;
  const work = () => {
    clearImmediate(next);
    next = setImmediate(() => _session_work(session) && work());
  };
  process.stdin.on("data", (bytes) => {
    for (let at = 0; at < bytes.length; at += chunk_size) {
      const piece = bytes.subarray(at, at + chunk_size);
      HEAPU8.set(piece, chunk);
      _session_feed(session, piece.length);
    }
    work();
  });
  process.stdin.on("end", () => {
    _session_feed(session, 0);
    work();
  });
});

EM_JS(bool, node_is_terminal, (int descriptor), { return require("node:tty").isatty(descriptor); });
EM_JS(void, node_exit, (int status), { process.exit(status); });
// clang-format on

// Emscripten's isatty() says yes to all three standard streams.
bool is_terminal(int descriptor) { return node_is_terminal(descriptor); }

// Emscripten's _Exit() throws, and outside main() Node would print that with the whole program's source.
void exit_at_once(int status) {
  node_exit(status);
  std::abort();
}

void run_session(Service service) {
  static Session session(std::move(service));
  listen_to_input(&session, session.chunk.data(), session.chunk.size());
  emscripten_runtime_keepalive_push();
}

}  // namespace connect4::cli
