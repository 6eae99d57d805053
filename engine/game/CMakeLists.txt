connect4_library(game)
