connect4_library(shipped solver)
connect4_embed(connect4_shipped book_file ${PROJECT_SOURCE_DIR}/engine/data/book.bin)
connect4_embed(connect4_shipped weights_file ${PROJECT_SOURCE_DIR}/engine/data/weights.bin)
