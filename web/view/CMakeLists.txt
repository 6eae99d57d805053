connect4_library(view app)
# One calls every screen's `compose` before some are defined, and the other brings every message's name into scope.
set_source_files_properties(view.cpp coach_words.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
