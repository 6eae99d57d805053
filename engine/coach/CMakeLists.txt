connect4_library(coach protocol search solver)
