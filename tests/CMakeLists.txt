find_package(GTest REQUIRED)
include(GoogleTest)

hedgerow_sources(test_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(hedgerow_tests ${test_sources})
hedgerow_defaults(hedgerow_tests)
target_include_directories(hedgerow_tests PRIVATE .)
target_compile_definitions(hedgerow_tests PRIVATE HEDGEROW_PROGRAM="$<TARGET_FILE:hedgerow>"
                                                  HEDGEROW_SOURCE="${PROJECT_SOURCE_DIR}")
# The tests' own code does little work, and compiles three times as fast unoptimised.
target_compile_options(hedgerow_tests PRIVATE -O0)
set_source_files_properties(support/photo.cpp PROPERTIES COMPILE_OPTIONS -O2)
target_link_libraries(hedgerow_tests PRIVATE PkgConfig::hedgerow_leptonica hedgerow::io GTest::gtest_main Threads::Threads
                                             nlohmann_json::nlohmann_json PNG::PNG)
add_dependencies(hedgerow_tests hedgerow)
gtest_discover_tests(hedgerow_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Only so that the linter knows how to read them.
file(GLOB example_sources ${PROJECT_SOURCE_DIR}/examples/*.cpp)
add_library(hedgerow_examples OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(hedgerow_examples PRIVATE hedgerow::io)
