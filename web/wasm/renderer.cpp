#include "renderer.h"

#include <cassert>
#include <cstddef>

namespace connect4 {
namespace {

enum Attribute : GLuint { position, texture_position, colour, frame_size };

// The frame's size comes as a constant attribute, which needs less of Emscripten's glue than a uniform.
constexpr const char* vertex_shader = R"(#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texture_position;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 frame_size;
out vec2 uv;
out vec4 tint;
void main() {
  uv = texture_position;
  tint = colour;
  gl_Position = vec4((position / frame_size - 0.5) * vec2(2, -2), 0, 1);
})";

// Medium precision cannot address each pixel of a large atlas.
constexpr const char* fragment_shader = R"(#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 pixel;
void main() {
  pixel = tint * texture(atlas, uv);
})";

// GL's interface passes offsets into a buffer as pointers.
const void* buffer_offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void add_shader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  // It lives on for as long as the program does.
  glDeleteShader(shader);
}

void set_attribute(Attribute attribute, int count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(attribute);
  glVertexAttribPointer(attribute, count, type, type != GL_FLOAT, sizeof(ImDrawVert), buffer_offset(offset));
}

void destroy_texture(ImTextureData& texture) {
  const auto name = static_cast<GLuint>(texture.TexID);
  glDeleteTextures(1, &name);
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

void update_texture(ImTextureData& texture) {
  assert(texture.Format == ImTextureFormat_RGBA32);
  if (texture.Status == ImTextureStatus_WantDestroy) return destroy_texture(texture);
  const bool is_new = texture.Status == ImTextureStatus_WantCreate;
  if (!is_new && texture.Status != ImTextureStatus_WantUpdates) return;

  auto name = static_cast<GLuint>(texture.TexID);
  if (is_new) glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, texture.Width);
  const auto upload = [&](int x, int y, int width, int height) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(x, y));
  };
  if (is_new) {
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, texture.Width, texture.Height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    upload(0, 0, texture.Width, texture.Height);
  } else {
    for (const ImTextureRect& part : texture.Updates) upload(part.x, part.y, part.w, part.h);
  }
  texture.SetTexID(name);
  texture.SetStatus(ImTextureStatus_OK);
}

void draw(const ImDrawCmd& command, float frame_height) {
  static_assert(sizeof(ImDrawIdx) == sizeof(GLuint));
  assert(command.UserCallback == nullptr);
  const auto [left, top, right, bottom] = command.ClipRect;
  glScissor(static_cast<GLint>(left), static_cast<GLint>(frame_height - bottom),
            static_cast<GLsizei>(right - left), static_cast<GLsizei>(bottom - top));
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                 buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
}

}  // namespace

void Renderer::attach() {
  assert(program_ == 0);
  program_ = glCreateProgram();
  add_shader(program_, GL_VERTEX_SHADER, vertex_shader);
  add_shader(program_, GL_FRAGMENT_SHADER, fragment_shader);
  glLinkProgram(program_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &indices_);
}

void Renderer::detach() {
  if (textures_ != nullptr) {
    for (ImTextureData* texture : *textures_) destroy_texture(*texture);
  }
  glDeleteBuffers(1, &vertices_);
  glDeleteBuffers(1, &indices_);
  glDeleteProgram(program_);
  *this = {};
}

// Other elements may have drawn with this context since our last frame. Asking GL for its state waits for
// the GPU process, so nothing is saved or restored: each renderer sets all that it relies on.
void Renderer::set_state(ImVec2 size) const {
  glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(program_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  set_attribute(position, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  set_attribute(texture_position, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  set_attribute(colour, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  glVertexAttrib2f(frame_size, size.x, size.y);
}

void Renderer::render(const ImDrawData& frame) {
  assert(program_ != 0);
  textures_ = frame.Textures;
  for (ImTextureData* texture : *textures_) update_texture(*texture);
  set_state(frame.DisplaySize);
  for (const ImDrawList* list : frame.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                 GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) draw(command, frame.DisplaySize.y);
  }
}

}  // namespace connect4
