connect4_test(engine connect4::engine)
# Enough for the plain grid to keep up, and far quicker to compile.
target_compile_options(engine_test PRIVATE -O1)
# For the ladder's matches.
target_include_directories(engine_test PRIVATE ${PROJECT_SOURCE_DIR}/engine/tools)
if(CONNECT4_SANITIZERS STREQUAL thread)
  # No other test here starts a thread.
  set_tests_properties(engine PROPERTIES ENVIRONMENT GTEST_FILTER=ServiceTest.*)
elseif(CONNECT4_SANITIZERS)
  # Their thousands of games and puzzles are for the statistics and the data, and reach no code of their own.
  set_tests_properties(engine PROPERTIES ENVIRONMENT GTEST_FILTER=-*Matches.*:Puzzles.*)
endif()

if(CONNECT4_CLI)
  add_test(NAME command_line WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND node --import tsx command_line.ts ${PROJECT_BINARY_DIR}/connect4)
endif()
if(CONNECT4_CLI AND NOT EMSCRIPTEN)
  add_test(NAME package COMMAND ${CMAKE_COMMAND} -Dcheckout=${PROJECT_SOURCE_DIR} -Dbuild=${PROJECT_BINARY_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/package/try.cmake)
  set_tests_properties(package PROPERTIES LABELS slow)
endif()

add_subdirectory(solver)
