connect4_test(engine connect4::engine)
# Enough for the plain grid to keep up, and far quicker to compile.
target_compile_options(engine_test PRIVATE -O1)

if(CONNECT4_CLI)
  add_test(NAME command_line COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/command_line.ts ${PROJECT_BINARY_DIR}/connect4)
endif()
if(CONNECT4_CLI AND NOT EMSCRIPTEN)
  add_test(NAME package COMMAND ${CMAKE_COMMAND} -Dcheckout=${PROJECT_SOURCE_DIR} -Dbuild=${PROJECT_BINARY_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/package/try.cmake)
endif()

add_subdirectory(solver)
