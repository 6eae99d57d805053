connect4_library(service coach)
