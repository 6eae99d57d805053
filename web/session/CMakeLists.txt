connect4_library(session paint)
