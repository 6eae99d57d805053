connect4_library(app store words protocol)
