# The header-only libraries that everything but the core needs. One message names all that are missing.

add_library(hedgerow_header_libraries INTERFACE)
target_compile_definitions(hedgerow_header_libraries INTERFACE FMT_HEADER_ONLY)
set(hedgerow_missing "")

# Downloads and unpacks a release, and sets `folder` to it. On failure it leaves `folder` alone.
function(hedgerow_download package url sha256)
  set(downloads ${PROJECT_BINARY_DIR}/downloads/${package})
  if(NOT EXISTS ${downloads})
    message(NOTICE "${package} is not installed, so its headers are downloaded from ${url}")
    file(DOWNLOAD ${url} ${downloads}.tar.gz TLS_VERIFY ON INACTIVITY_TIMEOUT 30 STATUS status)
    file(SHA256 ${downloads}.tar.gz actual)
    if(NOT actual STREQUAL sha256)
      message(NOTICE "The download failed, or is not the expected file (${status})")
      return()
    endif()
    file(ARCHIVE_EXTRACT INPUT ${downloads}.tar.gz DESTINATION ${downloads})
  endif()
  file(GLOB release ${downloads}/*)
  set(folder ${release} PARENT_SCOPE)
endfunction()

# hedgerow_header_library(PACKAGE HEADER [IN FOLDER...] [URL URL SHA256 HASH])
#
# PACKAGE is Debian's name. Systems put HEADER in one of the FOLDERs, or directly in the include
# path. Libraries that many systems lack have a URL, and are downloaded if they are not found.
function(hedgerow_header_library package header)
  cmake_parse_arguments(PARSE_ARGV 2 library "" "URL;SHA256" IN)
  list(TRANSFORM library_IN APPEND /${header} OUTPUT_VARIABLE names)
  if(NOT names)
    set(names ${header})
  endif()
  list(TRANSFORM names REPLACE "^\\./" "")
  # Headers suit any processor, so a cross build uses those of this machine.
  find_file(hedgerow_${package}_header NAMES ${names} NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include /usr/local/include /opt/homebrew/include)
  set(folder "")
  if(hedgerow_${package}_header)
    string(REPLACE /${header} "" folder ${hedgerow_${package}_header})
  elseif(library_URL)
    hedgerow_download(${package} ${library_URL} ${library_SHA256})
    if(folder AND EXISTS ${folder}/include)
      string(APPEND folder /include)
    endif()
  endif()
  if(NOT folder)
    set(hedgerow_missing ${hedgerow_missing} ${package} PARENT_SCOPE)
    return()
  endif()

  # A cross compiler must not see this machine's other headers, so it gets a copy of these.
  if(CMAKE_CROSSCOMPILING)
    string(REGEX MATCH "^[^/.]+" stem ${header})
    file(GLOB entries ${folder}/${stem} ${folder}/${stem}.h)
    set(folder ${PROJECT_BINARY_DIR}/include)
    file(COPY ${entries} DESTINATION ${folder})
  endif()
  target_include_directories(hedgerow_header_libraries SYSTEM INTERFACE ${folder})
endfunction()

hedgerow_header_library(nlohmann-json3-dev nlohmann/json.hpp)
hedgerow_header_library(libutfcpp-dev utf8.h IN utf8cpp .)
# Another library has a csv.h directly in the include path.
set(fccp_commit a71a87e700b0fb92645c6b124742cbf326e0f7b1)
hedgerow_header_library(libfccp-dev csv.h IN libfccp fast-cpp-csv-parser fast_cpp_csv_parser
  URL https://github.com/ben-strasser/fast-cpp-csv-parser/archive/${fccp_commit}.tar.gz
  SHA256 635d34234b9ebfefde42af3431547a5da29a112dd43cdbb532f79844b3b761d8)
# This header is new in Highway 1.0, the oldest version that works.
hedgerow_header_library(libhwy-dev hwy/per_target.h
  URL https://github.com/google/highway/archive/1.0.7.tar.gz
  SHA256 5434488108186c170a5e2fca5e3c9b6ef59a1caa4d520b008a9b8be6b8abe6c5)
hedgerow_header_library(libtomlplusplus-dev toml++/toml.h
  URL https://github.com/marzer/tomlplusplus/archive/v3.3.0.tar.gz
  SHA256 fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2)
if(HEDGEROW_BUILD_PROGRAM AND NOT EMSCRIPTEN)
  hedgerow_header_library(libcli11-dev CLI/CLI.hpp)
  hedgerow_header_library(libfmt-dev fmt/format.h)
endif()
if(HEDGEROW_BUILD_PYTHON)
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
  if(NOT Python_FOUND)
    list(APPEND hedgerow_missing python3-dev)
  endif()
endif()

if(hedgerow_missing)
  list(JOIN hedgerow_missing " " names)
  message(FATAL_ERROR "Hedgerow needs libraries that were not found. On Debian or Ubuntu, run:\n"
                      "  sudo apt-get install ${names}\n"
                      "docs/install.md gives their names on other systems.")
endif()
