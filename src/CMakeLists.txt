# The core needs only the standard library.
hedgerow_sources(core_sources model generate solve analyze recipe)
add_library(hedgerow_core ${core_sources})
add_library(hedgerow::core ALIAS hedgerow_core)
hedgerow_defaults(hedgerow_core)
target_include_directories(hedgerow_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(NOT HEDGEROW_BUILD_IO)
  return()
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)

hedgerow_sources(io_sources formats io)
add_library(hedgerow_io ${io_sources})
add_library(hedgerow::io ALIAS hedgerow_io)
hedgerow_defaults(hedgerow_io)
target_link_libraries(hedgerow_io PUBLIC hedgerow_core PRIVATE nlohmann_json::nlohmann_json PNG::PNG)
