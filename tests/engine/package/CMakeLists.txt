# Someone else's project, which gets the engine from a checkout if it is given one, else as installed.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(checkout)
  include(FetchContent)
  FetchContent_Declare(connect4 SOURCE_DIR ${checkout})
  FetchContent_MakeAvailable(connect4)
else()
  find_package(connect4 0.1 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE connect4::engine)
