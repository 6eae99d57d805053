# A toolchain file that stands for the one of whichever Emscripten is on the PATH.
execute_process(
  COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root
  OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT emscripten_root)
  message(FATAL_ERROR "Emscripten is not on the PATH. ./dev build installs it.")
endif()
# Emscripten would prefer a system's `nodejs` to the `node` that comes first on the PATH.
find_program(NODE_JS_EXECUTABLE node)
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
