connect4_library(words game)

# The enum of messages, and the English catalogue that the native tests read.
find_program(CONNECT4_NODE node HINTS ${PROJECT_SOURCE_DIR}/.toolchain/env/bin REQUIRED)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
  OUTPUT ${generated}/connect4/words/message.h ${generated}/en.txt ${generated}/en-course.txt
  COMMAND ${CONNECT4_NODE} --import tsx web/words/generate.ts ${generated}
  DEPENDS messages.pot compile.ts generate.ts ${PROJECT_SOURCE_DIR}/engine/data/lessons.txt
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(connect4_messages DEPENDS ${generated}/connect4/words/message.h)
add_dependencies(connect4_words connect4_messages)
target_include_directories(connect4_words PUBLIC ${generated})
connect4_embed(connect4_words english_catalogue ${generated}/en.txt)
connect4_embed(connect4_words english_course ${generated}/en-course.txt)
