# engine.mjs and engine.wasm, with or without pthreads as the preset says.
add_executable(connect4_engine ${CMAKE_CURRENT_LIST_DIR}/engine.cpp)
set_target_properties(connect4_engine PROPERTIES
  OUTPUT_NAME engine SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(connect4_engine PRIVATE connect4::service)
target_compile_options(connect4_engine PRIVATE ${connect4_small_flags})
connect4_warnings(connect4_engine)
target_link_options(connect4_engine PRIVATE ${connect4_fast_link_flags}
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sINITIAL_MEMORY=48MB)

if(CONNECT4_PTHREADS)
  # Each thread is a worker that must start before the first move, and more than four gain little.
  set(max_threads 4)
  target_compile_definitions(connect4_engine PRIVATE CONNECT4_MAX_THREADS=${max_threads})
  target_link_options(connect4_engine PRIVATE
    "-sPTHREAD_POOL_SIZE=Math.min(navigator.hardwareConcurrency,${max_threads})")
endif()
