// The engine's entry point in a Web Worker: lines in, lines out, and one door for binary data.
#include <connect4/service/service.h>
#include <connect4/service/threaded_service.h>
#include <emscripten/bind.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace connect4 {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(OnLine);
EMSCRIPTEN_DECLARE_VAL_TYPE(OnPong);

struct Listeners {
  OnLine on_line;
  OnPong on_pong;
};

// Never destroyed: the worker is ended whole.
Listeners* listeners = nullptr;

#ifdef __EMSCRIPTEN_PTHREADS__

// JavaScript's values belong to the thread that made them.
void in_main_thread(std::function<void()> call) {
  static emscripten::ProxyingQueue queue;
  queue.proxyAsync(emscripten_main_runtime_thread_id(), std::move(call));
}

ThreadedService& service() {
  static ThreadedService instance(
      Service(SolverOptions{.threads = std::min(emscripten_num_logical_cores(), CONNECT4_MAX_THREADS)},
              [](const std::string& line) { in_main_thread([line] { listeners->on_line(line); }); }));
  return instance;
}

bool work() { return false; }

// The answer comes from the thread that searches, so that it shows that thread to be alive.
void ping() {
  service().post([] { in_main_thread([] { listeners->on_pong(); }); });
}

#else

Service& service() {
  static Service instance(SolverOptions{}, [](const std::string& line) { listeners->on_line(line); });
  return instance;
}

// One slice. Returns whether there is more to do.
bool work() { return service().work(); }
void ping() { listeners->on_pong(); }

#endif

// Starts the service at once, so that a browser that cannot run it fails here and not in mid-game.
void start(OnLine on_line, OnPong on_pong) {
  listeners = new Listeners{std::move(on_line), std::move(on_pong)};
  service();
}

void load(const std::string& name, const std::string& bytes) {
  service().load(name, std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  using emscripten::function;
  emscripten::register_type<OnLine>("(line: string) => void");
  emscripten::register_type<OnPong>("() => void");
  function("start(onLine, onPong)", &start);
  function("receive(line)", +[](const std::string& line) { service().receive(line); });
  function("load(name, bytes)", &load);
  function("failToLoad(name)", +[](const std::string& name) { service().load(name, std::nullopt); });
  function("work", &work);
  function("ping", &ping);
}

}  // namespace connect4
