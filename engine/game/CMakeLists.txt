connect4_library(game)
connect4_embed(connect4_game puzzle_file ${PROJECT_SOURCE_DIR}/engine/data/puzzles.txt)
connect4_embed(connect4_game lesson_file ${PROJECT_SOURCE_DIR}/engine/data/lessons.txt)
