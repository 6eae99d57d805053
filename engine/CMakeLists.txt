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
