# The browser tests cover the interface as wasm.
if(connect4_native)
  connect4_test(web connect4::session connect4::engine)
  target_compile_options(web_test PRIVATE -O0)
  connect4_embed(web_test saved_version_1 ${CMAKE_CURRENT_SOURCE_DIR}/saved-version-1.txt)
  connect4_embed(web_test backup_version_2 ${CMAKE_CURRENT_SOURCE_DIR}/backup-version-2.txt)
  target_compile_definitions(web_test PRIVATE CONNECT4_WORDS_FOLDER="${PROJECT_BINARY_DIR}/words")
  # It takes longest, so it starts first.
  set_tests_properties(web PROPERTIES COST 100)
  if(CONNECT4_SANITIZERS)
    # The same code as English runs, with other words.
    set_tests_properties(web PROPERTIES ENVIRONMENT GTEST_FILTER=-Translated/*)
  else()
    foreach(name relay_connection translations)
      add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMAND ${CONNECT4_NODE} --import tsx ${name}.ts)
    endforeach()
  endif()
endif()
