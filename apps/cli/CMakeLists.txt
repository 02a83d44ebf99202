# A system's fmt is built for libstdc++.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version HEDGEROW_USES_LIBCXX)
set(fmt_target $<IF:$<BOOL:${HEDGEROW_USES_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>)

add_library(hedgerow_commands STATIC)
hedgerow_group(hedgerow_commands commands LEVEL -Og SOURCES *.cpp EXCEPT "/cli/(main\\.cpp|manual/)")
hedgerow_defaults(hedgerow_commands)
target_include_directories(hedgerow_commands PUBLIC .)
target_link_libraries(hedgerow_commands PUBLIC hedgerow::io ${fmt_target} Threads::Threads PRIVATE CLI11::CLI11)

add_executable(hedgerow main.cpp)
hedgerow_defaults(hedgerow)
target_link_libraries(hedgerow PRIVATE hedgerow_commands)
target_link_options(hedgerow PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

# The man page and the completions come from the same tables as --help, by a program run here.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(WARNING "Set CMAKE_CROSSCOMPILING_EMULATOR to get the man page and the completions")
  return()
endif()
add_executable(hedgerow_manual_writer)
hedgerow_group(hedgerow_manual_writer manual LEVEL -O0 SOURCES manual/*.cpp)
hedgerow_defaults(hedgerow_manual_writer)
target_link_libraries(hedgerow_manual_writer PRIVATE hedgerow_commands)
set(pages manual.man manual.bash manual.zsh manual.fish)
add_custom_command(OUTPUT ${pages} COMMAND hedgerow_manual_writer DEPENDS hedgerow_manual_writer)
add_custom_target(hedgerow_manual ALL DEPENDS ${pages})
