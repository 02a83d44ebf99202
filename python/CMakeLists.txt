execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS)
hedgerow_group(_core binding SOURCES binding/*.cpp)
hedgerow_defaults(_core)
target_link_libraries(_core PRIVATE hedgerow::io Threads::Threads)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Another module in the process may hold another copy of the library.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()
if(SKBUILD)
  install(TARGETS _core LIBRARY DESTINATION hedgerow)
endif()
