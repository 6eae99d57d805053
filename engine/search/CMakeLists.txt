connect4_library(search game)
