# ui.mjs and ui.wasm.
set(CONNECT4_SOURCE_URL "" CACHE STRING "Where the game's link to its source leads; empty for no link")

add_executable(connect4_ui ui.cpp renderer.cpp)
set_target_properties(connect4_ui PROPERTIES OUTPUT_NAME ui SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(connect4_ui PRIVATE connect4::session)
target_compile_definitions(connect4_ui PRIVATE CONNECT4_SOURCE_URL="${CONNECT4_SOURCE_URL}")
target_compile_options(connect4_ui PRIVATE ${connect4_small_flags})
connect4_warnings(connect4_ui)
target_link_options(connect4_ui PRIVATE ${connect4_small_flags} --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
  -sEXPORTED_FUNCTIONS=_malloc,_free -sINCOMING_MODULE_JS_API=instantiateWasm -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=128KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sTEXTDECODER=2
  # The browser's sine and cosine, in place of 4 KB of libc's.
  -sJS_MATH)
