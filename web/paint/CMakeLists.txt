FetchContent_MakeAvailable(imgui)
add_library(connect4_imgui STATIC)
foreach(part "" _draw _tables _widgets)
  target_sources(connect4_imgui PRIVATE ${imgui_SOURCE_DIR}/imgui${part}.cpp)
endforeach()
if(EMSCRIPTEN)
  target_compile_options(connect4_imgui PRIVATE ${connect4_small_flags})
else()
  # Only tests run it natively, and they spend less time in it than optimising it takes.
  target_compile_options(connect4_imgui PRIVATE -O0)
endif()
target_include_directories(connect4_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
target_compile_definitions(connect4_imgui PUBLIC IMGUI_USER_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/imgui_config.h")
add_library(connect4::imgui ALIAS connect4_imgui)

connect4_library(paint view imgui)

# web/words/fonts.ts chooses their letters.
add_dependencies(connect4_paint connect4_messages)
foreach(font body strong title)
  connect4_embed(connect4_paint ${font}_font ${PROJECT_BINARY_DIR}/words/${font}.ttf)
endforeach()
