# connect4_tool(NAME [LIBRARY...]) builds the folder NAME as build/native/tools/NAME.
function(connect4_tool name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(connect4_tool_${name} ${sources})
  set_target_properties(connect4_tool_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
  target_link_libraries(connect4_tool_${name} PRIVATE ${ARGN})
  connect4_unity(connect4_tool_${name})
  connect4_warnings(connect4_tool_${name})
endfunction()

connect4_tool(ladder connect4::engine)
connect4_tool(positions connect4::engine)
connect4_tool(puzzles connect4::engine)
connect4_tool(reviews connect4::engine)
connect4_tool(fit connect4::solver)
connect4_tool(book connect4::shipped)
connect4_tool(slowest connect4::shipped)
# So that a seed gives the same weights whether or not the processor can fuse a multiply and an add.
target_compile_options(connect4_tool_fit PRIVATE -ffp-contract=off -fno-math-errno)
