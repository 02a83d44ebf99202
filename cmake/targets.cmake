# What every target of this project is compiled with.
function(hedgerow_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${hedgerow_SOURCE_DIR}/src ${hedgerow_SOURCE_DIR}/src/core)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  if(NOT MSVC)
    # In a group, one source's private names would seem to be shadowed in the next.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
                                             $<$<NOT:$<BOOL:${HEDGEROW_UNITY_BUILD}>>:-Wshadow>)
    # With a precompiled header, g++ 12 sees overruns in std::string that cannot happen.
    target_compile_options(${target} PRIVATE
      "$<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds;-Wno-stringop-overflow;-Wno-stringop-overread>")
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ assumes that the stack is aligned for AVX, which on Windows it is not.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move,-mbig-obj)
  endif()
endfunction()

# Parsing the standard headers is much of a small file's cost. More headers may follow the target.
function(hedgerow_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional>
    <map> <memory> <optional> <span> <sstream> <string> <variant> <vector> ${ARGN})
endfunction()

# hedgerow_group(TARGET NAME [LEVEL -O1] SOURCES PATTERN... [EXCEPT REGEX])
#
# Adds sources to a target. Most of a small file's compile time goes on templates that its neighbours
# need too, so a group is compiled as one file, and private names must differ within it. A source
# belongs to the first group that matches it. Patterns match in subfolders too.
#
# LEVEL replaces the optimisation level of a release build, for code that does little of the work.
function(hedgerow_group target name)
  cmake_parse_arguments(PARSE_ARGV 2 group "" "LEVEL;EXCEPT" SOURCES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${group_SOURCES})
  if(group_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${group_EXCEPT})
  endif()
  get_directory_property(taken HEDGEROW_TAKEN_SOURCES)
  list(REMOVE_ITEM sources "" ${taken})
  if(NOT sources)
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY HEDGEROW_TAKEN_SOURCES ${sources})

  if(HEDGEROW_UNITY_BUILD)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)")
    list(JOIN sources "\n" includes)
    # Clang's static analyzer looks into included sources only if the file's name has this word.
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-${name}.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "@includes@\n" @ONLY)
  endif()
  target_sources(${target} PRIVATE ${sources})
  if(group_LEVEL AND NOT MSVC AND NOT EMSCRIPTEN)
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${group_LEVEL}>)
  endif()
endfunction()

# The libraries are static, since the promise is of source and not of binary compatibility. They can
# be linked into a plug-in or a Python module.
function(hedgerow_library name)
  add_library(hedgerow_${name} STATIC)
  add_library(hedgerow::${name} ALIAS hedgerow_${name})
  hedgerow_defaults(hedgerow_${name})
  set_target_properties(hedgerow_${name} PROPERTIES EXPORT_NAME ${name})
  if(NOT MSVC)
    # A switch that forgets an enumerator does not compile, even if it has a default.
    target_compile_options(hedgerow_${name} PRIVATE -Werror=switch -Werror=switch-enum)
  endif()
  if(UNIX AND NOT EMSCRIPTEN)
    set_target_properties(hedgerow_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Or else g++ would not inline a function that another library might replace.
    target_compile_options(hedgerow_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()
endfunction()

# hedgerow_load_late(NAME LIBRARY REGEX SOURCE...)
#
# Writes generated/late_NAME.inc. For each function in the sources whose name matches REGEX, that file
# declares a wrapper which opens LIBRARY on the first call (see src/platform/late_function.hpp). It is empty
# where libraries are linked as usual: outside Linux, and in a wheel, which must name those that it carries.
function(hedgerow_load_late name library regex)
  set(names "")
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SKBUILD)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
    foreach(source IN LISTS sources)
      file(READ ${source} text)
      string(REGEX MATCHALL "[A-Za-z0-9_]+" words "${text}")
      list(APPEND names ${words})
    endforeach()
  endif()
  list(FILTER names INCLUDE REGEX "^(${regex})$")
  list(FILTER names EXCLUDE REGEX "_t$")
  list(REMOVE_DUPLICATES names)
  list(SORT names)
  list(TRANSFORM names REPLACE "(.+)" "HEDGEROW_LATE(\"${library}\", \\1)")
  list(JOIN names "\n" lines)
  file(CONFIGURE OUTPUT generated/late_${name}.inc CONTENT "@lines@\n" @ONLY)
endfunction()
