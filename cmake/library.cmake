# Every C++ folder is a library that sees only the headers of the folders it uses, so that an include
# against the arrows of the architecture fails to compile.

function(connect4_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
endfunction()

# connect4_unity(TARGET) compiles its files as one, if the preset asks for that.
function(connect4_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CONNECT4_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# connect4_library(NAME [USED...]) builds the current folder as connect4::NAME.
function(connect4_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(connect4_${name} STATIC ${sources})
  add_library(connect4::${name} ALIAS connect4_${name})
  set_target_properties(connect4_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ${connect4_native})
  connect4_unity(connect4_${name})

  set(include_root ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${include_root}/connect4)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/connect4/${name} SYMBOLIC)
  target_include_directories(connect4_${name} PUBLIC $<BUILD_INTERFACE:${include_root}> $<INSTALL_INTERFACE:include>)

  list(TRANSFORM ARGN PREPEND connect4::)
  target_link_libraries(connect4_${name} PUBLIC ${ARGN})
  target_compile_features(connect4_${name} PUBLIC cxx_std_20)
  connect4_warnings(connect4_${name})
endfunction()

# connect4_embed(TARGET NAME FILE) defines `std::span<const unsigned char> connect4::NAME()`.
function(connect4_embed target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dinput=${file} -Doutput=${source} -P ${script}
    DEPENDS ${file} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
