// Dear ImGui's renderer backend for WebGL 2. Each call acts on the current GL context.
#pragma once

#include <GLES3/gl3.h>
#include <imgui.h>

namespace connect4 {

class Renderer {
 public:
  void attach();
  // The context may be lost or live. ImGui keeps the textures' pixels, so they go up again to the next one.
  void detach();
  // Into the bottom left corner of the context's canvas.
  void render(const ImDrawData& frame);

 private:
  void set_state(ImVec2 size) const;

  // Those of the last frame.
  const ImVector<ImTextureData*>* textures_ = nullptr;
  GLuint program_ = 0;
  GLuint vertices_ = 0;
  GLuint indices_ = 0;
};

}  // namespace connect4
