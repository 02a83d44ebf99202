find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

# The baselines are built with the same flags as the product.
add_library(textbook STATIC textbook/textbook.cpp)
hedgerow_defaults(textbook)
add_executable(hedgerow_textbook textbook/main.cpp)
hedgerow_defaults(hedgerow_textbook)
target_link_libraries(hedgerow_textbook PRIVATE textbook)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
add_executable(hedgerow_bench ${bench_sources})
hedgerow_defaults(hedgerow_bench)
target_compile_definitions(hedgerow_bench PRIVATE HEDGEROW_PROGRAM="$<TARGET_FILE:hedgerow>"
                                                  TEXTBOOK_PROGRAM="$<TARGET_FILE:hedgerow_textbook>")
target_link_libraries(hedgerow_bench PRIVATE hedgerow::io textbook benchmark::benchmark Boost::headers
                                             hedgerow_header_libraries PkgConfig::tcod)
add_dependencies(hedgerow_bench hedgerow hedgerow_textbook)
