# connect4_fuzzer(NAME LIBRARY...) builds NAME.cpp as build/fuzz/fuzz_NAME.
function(connect4_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  connect4_warnings(fuzz_${name})
endfunction()

connect4_fuzzer(position connect4::game)
connect4_fuzzer(protocol connect4::service)
connect4_fuzzer(book connect4::solver)
connect4_fuzzer(weights connect4::shipped)
connect4_fuzzer(saved connect4::store)
