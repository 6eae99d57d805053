connect4_library(view app)
