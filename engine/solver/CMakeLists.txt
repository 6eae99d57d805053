connect4_library(solver game)
