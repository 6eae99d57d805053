# The interface links these two as well, so they are built for size and without SIMD.
add_subdirectory(game)
add_subdirectory(protocol)
target_compile_options(connect4_game PRIVATE ${connect4_small_flags})
target_compile_options(connect4_protocol PRIVATE ${connect4_small_flags})

add_compile_options(${connect4_fast_flags})
add_subdirectory(solver)
add_subdirectory(search)
add_subdirectory(coach)
add_subdirectory(service)
add_subdirectory(shipped)

# All of the above, for other projects.
add_library(connect4_whole INTERFACE)
add_library(connect4::engine ALIAS connect4_whole)
set_target_properties(connect4_whole PROPERTIES EXPORT_NAME engine)
target_link_libraries(connect4_whole INTERFACE connect4::service connect4::shipped)

if(CONNECT4_CLI)
  add_subdirectory(cli)
endif()
if(CONNECT4_TESTS AND NOT EMSCRIPTEN AND NOT CONNECT4_SANITIZERS)
  add_subdirectory(tools)
endif()
