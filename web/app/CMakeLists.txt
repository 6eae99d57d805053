connect4_library(app game protocol)
