// The engine's entry point in a Web Worker: lines in, lines out, and one door for binary data.
#include <connect4/protocol/lines.h>
#include <connect4/service/service.h>
#include <connect4/service/threaded_service.h>
#include <emscripten/emscripten.h>
#include <emscripten/threading.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <span>
#include <string>

// clang-format off
EM_JS_DEPS(engine, "$UTF8ToString,$stringToNewUTF8");

EM_JS(void, call_on_line, (const char* line), { Module["onLine"](UTF8ToString(line)); });

// What is too long is cut just past its limit, so that it is refused without filling the memory.
EM_JS(void, add_methods, (std::size_t line_limit, std::size_t data_limit), {
  Module["receive"] = (line) => {
    const text = stringToNewUTF8(line.slice(0, line_limit + 1));
    _engine_receive(text);
    _free(text);
  };
  Module["load"] = (name, bytes) => {
    const text = stringToNewUTF8(name);
    const size = bytes ? Math.min(bytes.length, data_limit + 1) : 0;
    const data = bytes ? _malloc(size + 1) : 0;
    if (data) HEAPU8.set(bytes.subarray(0, size), data);
    _engine_load(text, data, size);
    _free(data);
    _free(text);
  };
  Module["work"] = () => Boolean(_engine_work());
});
// clang-format on

namespace {

using connect4::Service;
using connect4::SolverOptions;

#ifdef __EMSCRIPTEN_PTHREADS__

void deliver(char* line) {
  call_on_line(line);
  std::free(line);
}

void on_line(const std::string& line) {
  emscripten_async_run_in_main_runtime_thread(EM_FUNC_SIG_VI, deliver, strdup(line.c_str()));
}

connect4::ThreadedService& service() {
  static connect4::ThreadedService instance(Service(
      SolverOptions{.threads = std::min(emscripten_num_logical_cores(), CONNECT4_MAX_THREADS)}, on_line));
  return instance;
}

bool work() { return false; }

#else

Service& service() {
  static Service instance(SolverOptions{}, [](const std::string& line) { call_on_line(line.c_str()); });
  return instance;
}

bool work() { return service().work(); }

#endif

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void engine_receive(const char* line) { service().receive(line); }

EMSCRIPTEN_KEEPALIVE void engine_load(const char* name, const std::uint8_t* data, std::size_t size) {
  service().load(name, data != nullptr ? std::optional(std::span(data, size)) : std::nullopt);
}

EMSCRIPTEN_KEEPALIVE bool engine_work() { return work(); }
}

// Starts the service at once, so that a browser that cannot run it fails here and not in mid-game.
int main() {
  service();
  add_methods(connect4::line_limit_bytes,
              std::max(connect4::Book::limit_bytes, connect4::Weights::limit_bytes));
}
