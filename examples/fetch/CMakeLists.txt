# A project that downloads Hedgerow's core and builds it. Configure it with -DHEDGEROW_URL=...
cmake_minimum_required(VERSION 3.21)
project(hedgerow_fetch_example LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(hedgerow GIT_REPOSITORY ${HEDGEROW_URL} GIT_TAG main)
FetchContent_MakeAvailable(hedgerow)

add_executable(watch_search ../watch_search.cpp)
target_link_libraries(watch_search PRIVATE hedgerow::core)
