# The copy that ./dev installs serves a plain `cmake` and the wasm build too, since it is only headers.
set(CLI11_DIR ${PROJECT_SOURCE_DIR}/.toolchain/env/share/cmake/CLI11 CACHE PATH "Where CLI11Config.cmake is")
FetchContent_MakeAvailable(CLI11)

add_executable(connect4_cli answers.cpp bench.cpp each_position.cpp input_lines.cpp main.cpp options.cpp positions.cpp
  progress.cpp review.cpp table.cpp)
set_target_properties(connect4_cli PROPERTIES OUTPUT_NAME connect4 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(connect4_cli PRIVATE connect4::service connect4::shipped CLI11::CLI11)
target_compile_definitions(connect4_cli PRIVATE CONNECT4_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
connect4_unity(connect4_cli)
connect4_warnings(connect4_cli)
connect4_node_program(connect4_cli)

if(EMSCRIPTEN)
  target_sources(connect4_cli PRIVATE platform_node.cpp)
  # CLI11 reports by exceptions.
  target_compile_options(connect4_cli PRIVATE -fwasm-exceptions)
  target_link_options(connect4_cli PRIVATE -fwasm-exceptions)
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/connect4
    CONTENT "#!/bin/sh\nexec \"${CMAKE_CROSSCOMPILING_EMULATOR}\" \"$<TARGET_FILE:connect4_cli>\" \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
else()
  target_sources(connect4_cli PRIVATE platform_native.cpp)
  install(TARGETS connect4_cli)
endif()
