# What find_package(connect4) reads. Link connect4::engine.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/connect4-targets.cmake)
