connect4_library(solver game)
# Its speed is measured as those who link the library will compile it.
set_target_properties(connect4_solver PROPERTIES UNITY_BUILD OFF)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(connect4_solver PRIVATE Threads::Threads)
endif()
