cmake_minimum_required(VERSION 3.21)
project(hedgerow_examples LANGUAGES CXX)

find_package(hedgerow 1.0 REQUIRED OPTIONAL_COMPONENTS io)

add_executable(game_map game_map.cpp)
target_link_libraries(game_map PRIVATE hedgerow::core)

add_executable(watch_search watch_search.cpp)
target_link_libraries(watch_search PRIVATE hedgerow::core)

if(TARGET hedgerow::io)
  add_executable(first_maze first_maze.cpp)
  target_link_libraries(first_maze PRIVATE hedgerow::io)
endif()
