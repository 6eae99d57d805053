# connect4_module(NAME SOURCES ... LIBRARY ...) builds NAME.mjs and NAME.wasm as the target connect4_NAME.
# The target connect4_NAME_types makes its TypeScript, NAME.d.ts, which only the type checker reads.
function(connect4_module name)
  cmake_parse_arguments(module "" LIBRARY SOURCES ${ARGN})
  set(parts connect4_${name}_parts)
  add_library(${parts} OBJECT ${module_SOURCES})
  target_link_libraries(${parts} PUBLIC ${module_LIBRARY} embind)
  target_compile_options(${parts} PRIVATE ${connect4_small_flags})
  target_link_options(${parts} INTERFACE --no-entry -sMODULARIZE -sEXPORT_ES6)
  connect4_warnings(${parts})

  add_executable(connect4_${name})
  set_target_properties(connect4_${name} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(connect4_${name} PRIVATE ${parts})
  # Without dynamic execution, a page's Content-Security-Policy need not allow eval.
  target_link_options(connect4_${name} PRIVATE -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc)

  add_executable(connect4_${name}_types EXCLUDE_FROM_ALL)
  target_link_libraries(connect4_${name}_types PRIVATE ${parts})
  # Without assertions, and with the same allocator, it needs no system libraries of its own.
  target_link_options(connect4_${name}_types PRIVATE -O0 -sASSERTIONS=0 -sMALLOC=emmalloc -sMAX_WEBGL_VERSION=2
    "SHELL:--emit-tsd ${PROJECT_BINARY_DIR}/${name}.d.ts")
endfunction()

include(engine.cmake)
if(NOT CONNECT4_PTHREADS)
  include(ui.cmake)
endif()
