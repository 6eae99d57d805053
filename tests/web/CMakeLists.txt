# The browser tests cover the interface as wasm.
if(connect4_native)
  connect4_test(web connect4::session)
  connect4_embed(web_test saved_version_1 ${CMAKE_CURRENT_SOURCE_DIR}/saved-version-1.txt)
endif()
