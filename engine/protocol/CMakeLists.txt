connect4_library(protocol game)
