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

find_package(PkgConfig REQUIRED)
pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET pangocairo)

# Scenes, SVG and the layout of books need only the core; PNG, PDF and type need Cairo and Pango.
hedgerow_sources(draw_sources draw)
hedgerow_sources(cairo_sources draw/cairo)
list(REMOVE_ITEM draw_sources ${cairo_sources})
add_library(hedgerow_draw ${draw_sources})
hedgerow_defaults(hedgerow_draw)
target_link_libraries(hedgerow_draw PUBLIC hedgerow_core)
add_library(hedgerow_cairo ${cairo_sources})
hedgerow_defaults(hedgerow_cairo)
target_link_libraries(hedgerow_cairo PUBLIC hedgerow_draw PRIVATE PkgConfig::pangocairo)

pkg_check_modules(leptonica REQUIRED IMPORTED_TARGET lept libexif)
hedgerow_sources(picture_sources picture)
add_library(hedgerow_picture ${picture_sources})
hedgerow_defaults(hedgerow_picture)
target_link_libraries(hedgerow_picture PUBLIC hedgerow_core PRIVATE PkgConfig::leptonica)

hedgerow_sources(io_sources formats io)
add_library(hedgerow_io ${io_sources})
add_library(hedgerow::io ALIAS hedgerow_io)
hedgerow_defaults(hedgerow_io)
target_link_libraries(hedgerow_io PUBLIC hedgerow_cairo hedgerow_picture PRIVATE nlohmann_json::nlohmann_json PNG::PNG)
