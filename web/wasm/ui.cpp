// The interface's entry point. Each element has an instance of its own, so one session is enough.
#include <connect4/session/session.h>
#include <emscripten/emscripten.h>

#include <string>

#include "renderer.h"

// clang-format off
EM_JS_DEPS(ui, "$GL,$UTF8ToString,$stringToNewUTF8");

EM_JS(void, add_methods, (), {
  Module["input"] = (name, subject, value, nowMs) => {
    // A NUL would end the text early, and what came after it would go unseen.
    const texts = [name, subject, value].map((text) => stringToNewUTF8(text.replaceAll("\0", "\x01")));
    const update = UTF8ToString(_ui_input(...texts, nowMs));
    texts.forEach((text) => _free(text));
    return update;
  };
  Module["attach"] = (context) => {
    if (GL.currentContext) {
      _ui_detach();
      GL.contexts[GL.currentContext.handle] = null;
    }
    GL.makeContextCurrent(context ? GL.registerContext(context, {majorVersion : 2}) : 0);
    if (context) _ui_attach();
  };
  Module["draw"] = (nowMs) => Boolean(_ui_draw(nowMs));
});
// clang-format on

namespace {

// Never destroyed: the instance is dropped whole, and destructors would only add to the download.
connect4::Session* session = nullptr;
connect4::Renderer renderer;

[[gnu::constructor]] void start() {
  session = new connect4::Session(CONNECT4_SOURCE_URL);
  add_methods();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* ui_input(const char* name, const char* subject, const char* value,
                                          double now_ms) {
  static std::string update;
  update = session->input(name, subject, value, now_ms);
  return update.c_str();
}

EMSCRIPTEN_KEEPALIVE void ui_attach() { renderer.attach(); }

EMSCRIPTEN_KEEPALIVE void ui_detach() { renderer.detach(); }

EMSCRIPTEN_KEEPALIVE bool ui_draw(double now_ms) {
  const connect4::Frame frame = session->draw(now_ms);
  renderer.render(*frame.draw_data);
  return frame.moving;
}
}
