# ui.mjs, and the two parts of its module: ui-first.wasm and ui-later.wasm.
set(CONNECT4_SOURCE_URL "" CACHE STRING "Where the game's link to its source leads; empty for no link")

connect4_module(ui SOURCES ui.cpp ui_types.cpp online.cpp renderer.cpp LIBRARY connect4::session)
target_sources(connect4_ui_types PRIVATE later_bindings_at_start.cpp)
target_compile_definitions(connect4_ui_parts PRIVATE CONNECT4_SOURCE_URL="${CONNECT4_SOURCE_URL}")
target_link_options(connect4_ui PRIVATE ${connect4_small_flags} -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=128KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sTEXTDECODER=2
  # The browser's sine and cosine, in place of 4 KB of libc's.
  -sJS_MATH)

# The link stops before Binaryen, so that split.ts can read the relocations, and is then carried on.
set(ui ${PROJECT_BINARY_DIR}/ui)
set(scripts split.ts references.ts move-data.ts reorder.ts binary.ts encoding.ts)
list(TRANSFORM scripts PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
set_target_properties(connect4_ui PROPERTIES OUTPUT_NAME ui-linked SUFFIX .wasm LINK_DEPENDS "${scripts}"
  LINK_FLAGS "--oformat=bare -Wl,--emit-relocs")
target_link_options(connect4_ui PRIVATE -Wno-experimental)
add_custom_command(TARGET connect4_ui POST_BUILD
  COMMAND ${EMSCRIPTEN_ROOT_PATH}/emstrip --strip-all ${ui}-linked.wasm -o ${ui}-stripped.wasm
  COMMAND ${CMAKE_CXX_COMPILER} --post-link ${ui}-stripped.wasm -o ${ui}.mjs -lembind
          $<TARGET_PROPERTY:connect4_ui,LINK_OPTIONS>
  COMMAND ${CONNECT4_NODE} --import tsx web/wasm/split.ts ${binaryen}/bin
          ${ui}-linked.wasm ${ui}.wasm ${ui}-first.wasm ${ui}-later.wasm
  BYPRODUCTS ${ui}.mjs ${ui}-first.wasm ${ui}-later.wasm
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND_EXPAND_LISTS VERBATIM)
