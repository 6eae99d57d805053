# engine.mjs and engine.wasm, with or without pthreads as the preset says.
connect4_module(engine SOURCES engine.cpp LIBRARY connect4::service)
target_link_options(connect4_engine PRIVATE ${connect4_fast_link_flags} -sENVIRONMENT=web,worker -sINITIAL_MEMORY=48MB
  # Unless noExitRuntime is listed, the runtime exits after the first message from one of its threads.
  -sINCOMING_MODULE_JS_API=instantiateWasm,mainScriptUrlOrBlob,wasmMemory,noExitRuntime)

if(CONNECT4_PTHREADS)
  # Each thread is a worker that must start before the first move, and more than four gain little.
  set(max_threads 4)
  target_compile_definitions(connect4_engine_parts PRIVATE CONNECT4_MAX_THREADS=${max_threads})
  target_link_options(connect4_engine PRIVATE
    "-sPTHREAD_POOL_SIZE=Math.min(navigator.hardwareConcurrency,${max_threads})")
endif()
