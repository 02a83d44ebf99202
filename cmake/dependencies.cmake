# Everything that building more than the core needs. One message names all that is missing.

include(${CMAKE_CURRENT_LIST_DIR}/io-libraries.cmake)

macro(hedgerow_find debian_package name)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    list(APPEND hedgerow_missing ${debian_package})
  endif()
endmacro()

hedgerow_find(nlohmann-json3-dev nlohmann_json 3.11)
if(HEDGEROW_BUILD_PROGRAM)
  hedgerow_find(libcli11-dev CLI11)
  hedgerow_find(libfmt-dev fmt)
endif()
if(HEDGEROW_BUILD_PYTHON)
  hedgerow_find(python3-dev Python 3.11 COMPONENTS Interpreter Development.Module)
endif()

if(hedgerow_missing)
  list(JOIN hedgerow_missing " " names)
  message(FATAL_ERROR "Hedgerow needs libraries that were not found. On Debian or Ubuntu, run:\n"
                      "  sudo apt-get install ${names}\n"
                      "Elsewhere, install their equivalents.")
endif()
find_package(Threads REQUIRED)
