set(INSTALL_GTEST OFF)
set(BUILD_GMOCK OFF)
FetchContent_MakeAvailable(googletest)
# Tests spend less time in it than optimising it takes, and its warnings are not ours to mend.
if(googletest_SOURCE_DIR)
  target_compile_options(gtest PRIVATE -O0 -w)
endif()

# connect4_test(NAME [LIBRARY...]) makes one test program of the current folder's files.
function(connect4_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_test PRIVATE GTest::gtest_main ${ARGN})
  connect4_unity(${name}_test)
  connect4_warnings(${name}_test)
  connect4_node_program(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

add_subdirectory(engine)
if(CONNECT4_WEB)
  add_subdirectory(web)
endif()
