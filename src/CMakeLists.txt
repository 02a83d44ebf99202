# The core needs only the standard library.
hedgerow_sources(core_sources model generate solve analyze recipe)
hedgerow_library(core ${core_sources})
target_include_directories(hedgerow_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(NOT HEDGEROW_BUILD_IO)
  return()
endif()

# Scenes, SVG, and the text and JSON formats also build for WebAssembly.
hedgerow_sources(draw_sources draw)
hedgerow_sources(cairo_sources draw/cairo)
list(REMOVE_ITEM draw_sources ${cairo_sources})
hedgerow_library(draw ${draw_sources})
target_link_libraries(hedgerow_draw PUBLIC hedgerow_core)

hedgerow_sources(text_sources formats io/text)
hedgerow_sources(pixel_sources formats/pixels)
list(REMOVE_ITEM text_sources ${pixel_sources})
hedgerow_library(text ${text_sources})
target_link_libraries(hedgerow_text PUBLIC hedgerow_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(EMSCRIPTEN)
  return()
endif()

hedgerow_library(cairo ${cairo_sources})
target_link_libraries(hedgerow_cairo PUBLIC hedgerow_draw PRIVATE PkgConfig::hedgerow_pango)

hedgerow_sources(picture_sources picture)
hedgerow_library(picture ${picture_sources})
target_link_libraries(hedgerow_picture PUBLIC hedgerow_core PRIVATE PkgConfig::hedgerow_leptonica)

hedgerow_sources(io_sources io)
list(REMOVE_ITEM io_sources ${text_sources})
hedgerow_library(io ${io_sources} ${pixel_sources})
target_link_libraries(hedgerow_io PUBLIC hedgerow_text hedgerow_cairo hedgerow_picture PRIVATE PNG::PNG)
