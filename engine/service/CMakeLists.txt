connect4_library(service coach protocol)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(connect4_service PUBLIC Threads::Threads)
endif()
