connect4_library(solver game)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(connect4_solver PRIVATE Threads::Threads)
endif()
