# Compiler flags that more than one target shares.

if(EMSCRIPTEN)
  add_compile_options(-flto)
  add_link_options(-flto -Wno-version-check)
  if(CONNECT4_PTHREADS)
    add_compile_options(-pthread)
    add_link_options(-pthread)
  endif()
endif()

if(CONNECT4_SANITIZERS)
  add_compile_options(-fsanitize=${CONNECT4_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # Under a sanitizer, GCC gives this warning for every optional that is moved.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CONNECT4_SANITIZERS})
endif()

# For code that a browser downloads and that no search spends its time in.
if(EMSCRIPTEN)
  set(connect4_small_flags -Oz -fno-exceptions)
else()
  # Natively only tests run it, and they spend less time in it than full optimisation would take.
  set(connect4_small_flags -O1)
endif()

# For the interface's libraries. They never ask an object for its type, so no names of types are downloaded.
# web/wasm keeps its own few, since without them Embind links printf.
set(connect4_interface_flags ${connect4_small_flags})
if(EMSCRIPTEN)
  list(APPEND connect4_interface_flags -fno-rtti)
endif()

# For the searches, in the browser's engine and the command line alike.
if(EMSCRIPTEN)
  set(connect4_fast_flags -O3 -msimd128)
  # A search recurses 42 deep, which the default stack of 64 KB may not hold.
  set(connect4_fast_link_flags ${connect4_fast_flags} -sSTACK_SIZE=256KB)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Processors have counted bits in one instruction since 2009, but compilers do not assume it.
  set(connect4_fast_flags -march=x86-64-v2)
endif()

# connect4_node_program(TARGET) makes a wasm program run under Node as a native one would.
function(connect4_node_program target)
  if(EMSCRIPTEN)
    # The repository's package.json would make Node read a .js file as a module.
    set_target_properties(${target} PROPERTIES SUFFIX .cjs)
    target_link_options(${target} PRIVATE ${connect4_fast_link_flags}
      -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH)
  endif()
endfunction()
