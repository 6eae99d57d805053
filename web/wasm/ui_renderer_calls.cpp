// Cheap stand-ins, put in place by the linker, for two calls that ImGui's stock renderer makes.
#include <GLES3/gl3.h>

#include <algorithm>
#include <cstdarg>
#include <cstdlib>
#include <cstring>

extern "C" {

// It scans "#version 300 es" for its number, and the real sscanf would cost 9 KB of download.
int __wrap_sscanf(const char* text, const char* format, ...) {
  std::va_list targets;
  va_start(targets, format);
  *va_arg(targets, int*) = std::atoi(text + std::strcspn(text, "123456789"));
  va_end(targets);
  return 1;
}

// It saves GL's state around every frame, and seven of those questions wait for the GPU process.
// Nobody else draws with the context, so any valid state will do.
void __wrap_glGetIntegerv(GLenum name, GLint* values) {
  std::fill_n(values, name == GL_VIEWPORT || name == GL_SCISSOR_BOX ? 4 : 1, 0);
  if (name == GL_ACTIVE_TEXTURE) *values = GL_TEXTURE0;
  if (name == GL_BLEND_EQUATION_RGB || name == GL_BLEND_EQUATION_ALPHA) *values = GL_FUNC_ADD;
  if (name == GL_MAJOR_VERSION) *values = 3;
}
}
