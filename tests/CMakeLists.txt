include(GoogleTest)
# The system's GoogleTest suits only the system's processor and standard library. Other builds
# compile it from source.
if(HEDGEROW_GTEST_SOURCE)
  set(BUILD_GMOCK OFF)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${HEDGEROW_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
else()
  find_package(GTest REQUIRED)
endif()

add_executable(hedgerow_tests)
hedgerow_defaults(hedgerow_tests)
hedgerow_precompile(hedgerow_tests <gtest/gtest.h>)
target_include_directories(hedgerow_tests PRIVATE .)
target_compile_definitions(hedgerow_tests PRIVATE HEDGEROW_SOURCE="${PROJECT_SOURCE_DIR}")
# The tests' own code does little work, and compiles three times as fast unoptimised.
target_compile_options(hedgerow_tests PRIVATE -O0)
target_link_libraries(hedgerow_tests PRIVATE hedgerow::core GTest::gtest_main)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  gtest_discover_tests(hedgerow_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
else()
  # One process runs all the tests but these, which need libpng, Cairo or libvips.
  set(need_libraries Reading.LightWallsCanBeNamedInPixels Refusals.OfHeadersThatClaimTooMuch
      Walls.MayBeTheLightPixels Misuse.DrawingOptionsOutOfRangeAreRefused *Shape.Fills* *Shape.OpensThinNecks*)
  list(JOIN need_libraries : need_libraries)
  add_test(NAME library COMMAND hedgerow_tests --gtest_brief=1 --gtest_filter=-${need_libraries})
endif()

# A build of the core alone, such as one for another processor, can still run the tests that pin
# each seed to its maze.
if(NOT HEDGEROW_BUILD_IO)
  target_sources(hedgerow_tests PRIVATE promises/seed_test.cpp ../src/options/arguments.cpp
                                        ../src/options/generate.cpp)
  return()
endif()

target_link_libraries(hedgerow_tests PRIVATE hedgerow::io hedgerow_header_libraries Threads::Threads)

# Other systems run the tests that need no optional library and no Linux tools. tests/systems/ has
# their tests of the command.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(first analyze evidence generate geometry kernel message misuse moves npy outline)
  set(second plain_maze puzzle pyamaze question reading router solve streaming syntax traveller unicode wall_list)
  set(third promises/seed promises/stored)
  foreach(group first second third)
    list(TRANSFORM ${group} APPEND _test.cpp)
    hedgerow_group(hedgerow_tests ${group}_tests SOURCES ${${group}})
  endforeach()
  hedgerow_group(hedgerow_tests support SOURCES support/mazes.cpp support/reference.cpp)
  return()
elseif(hedgerow_missing_parts)
  message(FATAL_ERROR "The tests need every optional library, and scripts/test installs them")
endif()

# This test replaces `new`, so it is compiled alone.
hedgerow_group(hedgerow_tests allocation SOURCES allocation_test.cpp)
# This test must see only what the public headers declare.
hedgerow_group(hedgerow_tests api SOURCES promises/api_test.cpp)
# This helper works on every pixel of many pictures, so it is optimised.
target_sources(hedgerow_tests PRIVATE support/photo.cpp)
set_source_files_properties(support/photo.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
hedgerow_group(hedgerow_tests command_tests SOURCES cli/*.cpp promises/*.cpp support/*.cpp
  EXCEPT /photo.cpp$)
# The remaining tests are in two groups, so that two cores can compile them in parallel.
hedgerow_group(hedgerow_tests tests_a_to_o SOURCES [a-o]*.cpp)
hedgerow_group(hedgerow_tests other_tests SOURCES *.cpp EXCEPT /photo.cpp$)
target_compile_definitions(hedgerow_tests PRIVATE HEDGEROW_PROGRAM="$<TARGET_FILE:hedgerow>")
target_link_libraries(hedgerow_tests PRIVATE PkgConfig::hedgerow_png ${CMAKE_DL_LIBS})
add_dependencies(hedgerow_tests hedgerow)
# The linker keeps the first copy of an inline function. Put the libraries first, or they would call
# the tests' unoptimised copies, which are several times slower under the sanitizers.
target_link_options(hedgerow_tests PRIVATE
  "LINKER:--whole-archive,$<TARGET_FILE:hedgerow_core>,$<TARGET_FILE:hedgerow_io>,--no-whole-archive")

# This target exists only to give the linter compile commands for the examples.
file(GLOB example_sources ${PROJECT_SOURCE_DIR}/examples/*.cpp)
add_library(hedgerow_examples OBJECT EXCLUDE_FROM_ALL ${example_sources})
target_link_libraries(hedgerow_examples PRIVATE hedgerow::io)
