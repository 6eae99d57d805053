connect4_library(app online words protocol)
