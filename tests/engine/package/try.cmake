# Installs the build, then runs the installed command and builds the outside project in both ways.
set(scratch ${build}/package_test)
file(REMOVE_RECURSE ${scratch})

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect wanted)
  run(${ARGN})
  if(NOT output STREQUAL "${wanted}\n")
    message(FATAL_ERROR "${ARGN} printed '${output}', not '${wanted}'")
  endif()
endfunction()

function(try_outside name option)
  run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${scratch}/${name} -G Ninja ${option})
  run(${CMAKE_COMMAND} --build ${scratch}/${name})
  expect("18 4" ${scratch}/${name}/outside)
endfunction()

run(${CMAKE_COMMAND} --install ${build} --prefix ${scratch}/first_place)
file(RENAME ${scratch}/first_place ${scratch}/moved)
expect("4 -1" ${scratch}/moved/bin/connect4 solve 4)
try_outside(found -DCMAKE_PREFIX_PATH=${scratch}/moved)
try_outside(fetched -Dcheckout=${checkout})
