// The interface's entry point. Each element has an instance of its own, so one session is enough.
#include <connect4/session/session.h>
#include <emscripten/emscripten.h>
#include <imgui_impl_opengl3.h>

#include <string>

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

// The renderer finds its own data and its textures through a context, which needs no more set-up than this.
[[gnu::constructor]] void start() {
  session = new connect4::Session(CONNECT4_SOURCE_URL);
  ImGui::SetCurrentContext(new ImGuiContext(&session->canvas().atlas()));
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

EMSCRIPTEN_KEEPALIVE void ui_attach() { ImGui_ImplOpenGL3_Init("#version 300 es"); }

// The textures' pixels stay with us, and go up again to the next context.
EMSCRIPTEN_KEEPALIVE void ui_detach() {
  ImVector<ImTextureData*>& textures = ImGui::GetPlatformIO().Textures;
  textures = session->canvas().atlas().TexList;
  for (ImTextureData* texture : textures) texture->RefCount = 1;
  ImGui_ImplOpenGL3_Shutdown();
}

EMSCRIPTEN_KEEPALIVE bool ui_draw(double now_ms) {
  ImGui_ImplOpenGL3_NewFrame();
  const connect4::Frame frame = session->draw(now_ms);
  ImGui_ImplOpenGL3_RenderDrawData(frame.draw_data);
  return frame.moving;
}
}
