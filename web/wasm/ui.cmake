# ui.mjs and ui.wasm.
set(CONNECT4_SOURCE_URL "" CACHE STRING "Where the game's link to its source leads; empty for no link")

connect4_module(ui SOURCES ui.cpp ui_types.cpp renderer.cpp LIBRARY connect4::session)
target_compile_definitions(connect4_ui_parts PRIVATE CONNECT4_SOURCE_URL="${CONNECT4_SOURCE_URL}")
target_link_options(connect4_ui PRIVATE ${connect4_small_flags} -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=128KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sTEXTDECODER=2
  # The browser's sine and cosine, in place of 4 KB of libc's.
  -sJS_MATH)
