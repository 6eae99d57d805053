connect4_library(words game)

# The enum of messages, the fonts, and each language's files.
find_program(CONNECT4_NODE node HINTS ${PROJECT_SOURCE_DIR}/.toolchain/env/bin REQUIRED)
find_program(CONNECT4_SUBSETTER pyftsubset HINTS ${PROJECT_SOURCE_DIR}/.toolchain/env/bin REQUIRED)
file(GLOB inputs CONFIGURE_DEPENDS *.pot *.po *.ts)
set(generated ${PROJECT_BINARY_DIR}/words)
add_custom_command(
  OUTPUT ${generated}/connect4/words/message.h ${generated}/en.txt
         ${generated}/body.ttf ${generated}/strong.ttf ${generated}/title.ttf
  COMMAND ${CONNECT4_NODE} --import tsx web/words/generate.ts ${generated} ${CONNECT4_SUBSETTER}
  DEPENDS ${inputs} ${PROJECT_SOURCE_DIR}/engine/data/lessons.txt
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(connect4_messages DEPENDS ${generated}/connect4/words/message.h)
add_dependencies(connect4_words connect4_messages)
target_include_directories(connect4_words PUBLIC ${generated})
connect4_embed(connect4_words english_catalogue ${generated}/en.txt)
