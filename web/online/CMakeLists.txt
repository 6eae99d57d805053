connect4_library(online store)
