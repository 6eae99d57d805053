connect4_library(store game)
