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

include(${PROJECT_SOURCE_DIR}/cmake/fonts.cmake)
# Printable ASCII, and · – ’ … ← →
connect4_embed_font(connect4_paint body_font inter/500Medium/Inter_500Medium 20-7e,b7,2013,2019,2026,2190,2192)
connect4_embed_font(connect4_paint strong_font poppins/600SemiBold/Poppins_600SemiBold 20,21,25,2c-3a,3f,41-5a,61-7a,2019,2026)
# The letters of the game's name.
connect4_embed_font(connect4_paint title_font poppins/800ExtraBold/Poppins_800ExtraBold 20,43,46,63,65,6e,6f,72,74,75)
