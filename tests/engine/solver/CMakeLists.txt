connect4_test(solver connect4::shipped)
# The rules are inline, and the plain solver has many positions to get through.
target_compile_options(solver_test PRIVATE -O2)
connect4_embed(solver_test earlier_positions_file ${CMAKE_CURRENT_SOURCE_DIR}/earlier_positions.txt)

if(NOT EMSCRIPTEN)
  add_executable(score_positions EXCLUDE_FROM_ALL score_positions/main.cpp)
  target_link_libraries(score_positions PRIVATE connect4::game)
  connect4_warnings(score_positions)
endif()
