connect4_library(coach search solver)
