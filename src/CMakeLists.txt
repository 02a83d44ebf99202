# The core needs only the standard library.
hedgerow_library(core)
hedgerow_precompile(hedgerow_core)
# A group with a LEVEL compiles faster, and `scripts/bench` shows no loss from it.
hedgerow_group(hedgerow_core solve SOURCES core/solve/*.cpp core/analyze/*.cpp EXCEPT "/(route|kernels)/")
# In a large group, g++ stops inlining before it has done all that the searches need.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-solve.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>)
hedgerow_group(hedgerow_core kernels SOURCES core/solve/kernels/*.cpp)
hedgerow_group(hedgerow_core jump_search SOURCES core/solve/route/jump_search.cpp)
hedgerow_group(hedgerow_core route_queries SOURCES core/solve/route/landmarks.cpp core/solve/route/label_search.cpp)
hedgerow_group(hedgerow_core route SOURCES core/solve/route/*.cpp)
hedgerow_group(hedgerow_core generate SOURCES core/generate/*.cpp core/outline/field.cpp)
hedgerow_group(hedgerow_core shapes LEVEL -O2 SOURCES core/outline/*.cpp core/model/shapes/*.cpp)
hedgerow_group(hedgerow_core model SOURCES core/base/*.cpp core/model/*.cpp)
hedgerow_group(hedgerow_core recipe LEVEL -O1 SOURCES core/recipe/*.cpp core/puzzle.cpp)
target_include_directories(hedgerow_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# io reuses the core's precompiled header, so both must be compiled with -pthread.
target_compile_options(hedgerow_core PRIVATE $<$<PLATFORM_ID:Linux>:-pthread>)
target_link_libraries(hedgerow_core PRIVATE $<$<PLATFORM_ID:Linux>:pthread>)

if(NOT HEDGEROW_BUILD_IO)
  return()
endif()

# The sources that need each optional library, and those for another system, are left out.
set(png_sources "/images/(pixels|png[a-z_]*)\\.cpp$")
set(cairo_sources "/src/draw/cairo/|/(silhouette/from_words|images/pdf)\\.cpp$")
set(gif_sources "/images/gif\\.cpp$")
set(geos_sources "/src/(solid|formats/solids)/")
set(tmx_sources "/src/formats/tiled/linked/")
if(WIN32)
  set(left_out "/src/platform/posix/")
else()
  set(left_out "/src/platform/windows/")
endif()
if(EMSCRIPTEN)
  string(APPEND left_out "|/(picture/network_weights|images/vips)\\.cpp$")
endif()
foreach(part IN LISTS hedgerow_missing_parts)
  string(APPEND left_out "|${${part}_sources}")
  string(TOUPPER HEDGEROW_WITHOUT_${part} definition)
  list(APPEND stand_ins ${definition})
  message(STATUS "Hedgerow's ${part} part is left out. It needs pkgconf ${hedgerow_${part}_packages}")
endforeach()

hedgerow_library(io)
target_precompile_headers(hedgerow_io REUSE_FROM hedgerow_core)
# Highway compiles this file once for each instruction set.
hedgerow_group(hedgerow_io convolution SOURCES read/picture/convolution.cpp)
hedgerow_group(hedgerow_io picture SOURCES read/picture/*.cpp EXCEPT ${left_out})
if(EMSCRIPTEN)
  set(picture_sources ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-convolution.cpp
                      ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-picture.cpp)
  set_source_files_properties(${picture_sources} PROPERTIES COMPILE_OPTIONS "-O3;-msimd128" SKIP_PRECOMPILE_HEADERS ON)
else()
  # The program holds the network's weights, as a list of little-endian 16-bit words.
  set(weights ${CMAKE_CURRENT_SOURCE_DIR}/read/picture/network_weights.bin)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  file(READ ${weights} digits HEX)
  string(REGEX REPLACE "(..)(..)" "0x\\2\\1," words ${digits})
  file(CONFIGURE OUTPUT generated/network_weights.inc CONTENT "@words@\n" @ONLY)
endif()
# These read and write the largest files.
hedgerow_group(hedgerow_io streaming
  SOURCES formats/block_writer.cpp formats/csv.cpp formats/own_text.cpp formats/json/maze_file.cpp
          formats/json/results.cpp read/text/shortcuts/line_reader.cpp read/text/shortcuts/own_text.cpp
          read/text/shortcuts/two_symbols.cpp encoding/decode.cpp)
# These include nlohmann's JSON library, which is slow to compile.
hedgerow_group(hedgerow_io json LEVEL -O2 EXCEPT ${left_out}
  SOURCES formats/json/*.cpp formats/tiled/tmj.cpp formats/solids/glb.cpp encoding/json_string.cpp
          answers/parse.cpp)
if(stand_ins)
  hedgerow_group(hedgerow_io stand_ins LEVEL -O1 SOURCES formats/without_libraries.cpp)
  set_source_files_properties(formats/without_libraries.cpp ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-stand_ins.cpp
    PROPERTIES COMPILE_DEFINITIONS "${stand_ins}" SKIP_PRECOMPILE_HEADERS ON)
else()
  string(APPEND left_out "|/without_libraries\\.cpp$")
  # This target exists only so that the linter can read the file.
  add_library(hedgerow_stand_ins OBJECT EXCLUDE_FROM_ALL formats/without_libraries.cpp)
  hedgerow_defaults(hedgerow_stand_ins)
  target_link_libraries(hedgerow_stand_ins PRIVATE hedgerow_core)
  string(TOUPPER "${hedgerow_found_parts}" parts)
  list(TRANSFORM parts PREPEND HEDGEROW_WITHOUT_)
  target_compile_definitions(hedgerow_stand_ins PRIVATE ${parts})
endif()
# Windows's headers define many short names as macros, so this group has no other sources.
hedgerow_group(hedgerow_io platform LEVEL -O1 SOURCES platform/*.cpp EXCEPT ${left_out})
hedgerow_group(hedgerow_io formats LEVEL -O1 SOURCES formats/*.cpp EXCEPT ${left_out})
hedgerow_group(hedgerow_io read_text LEVEL -O1 SOURCES encoding/*.cpp read/text/*.cpp)
hedgerow_group(hedgerow_io mesh LEVEL -O2 SOURCES solid/areas.cpp solid/triangles.cpp solid/mesh.cpp EXCEPT ${left_out})
hedgerow_group(hedgerow_io draw LEVEL -O1 SOURCES draw/*.cpp solid/*.cpp EXCEPT ${left_out})
hedgerow_group(hedgerow_io io LEVEL -O1 SOURCES answers/*.cpp io/*.cpp silhouette/*.cpp EXCEPT ${left_out})
hedgerow_group(hedgerow_io jobs LEVEL -O1 SOURCES options/*.cpp book/*.cpp jobs/*.cpp)
target_link_libraries(hedgerow_io PUBLIC hedgerow_core PRIVATE $<BUILD_INTERFACE:hedgerow_header_libraries>)
# The program prints the example plans, so it holds them.
set(plans "")
foreach(name kids adults class)
  set(plan ${PROJECT_SOURCE_DIR}/examples/plans/${name}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${plan})
  file(READ ${plan} text)
  string(APPEND plans "{R\"toml(${text})toml\", \"${name}\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/example_plans.inc CONTENT "@plans@" @ONLY)
file(READ formats/tiled/tileset.png digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${digits})
file(CONFIGURE OUTPUT generated/tileset.inc CONTENT "\"@bytes@\"sv\n" @ONLY)
target_include_directories(hedgerow_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

target_compile_definitions(hedgerow_io PRIVATE ZLIB_CONST)
foreach(part IN LISTS hedgerow_found_parts)
  target_link_libraries(hedgerow_io PRIVATE PkgConfig::hedgerow_${part})
endforeach()
if(NOT EMSCRIPTEN)
  target_link_libraries(hedgerow_io PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  if(NOT WIN32)
    target_link_libraries(hedgerow_io PRIVATE Iconv::Iconv)
  endif()
endif()
if(MINGW AND NOT hedgerow_found_parts)
  # The program or module then needs no DLL but those of Windows.
  target_link_options(hedgerow_io INTERFACE $<BUILD_INTERFACE:-static>)
endif()
hedgerow_load_late(cairo libpangocairo-1.0.so.0 "(cairo|pango|g)_[a-z_]+|Fc(Config|Init|Pattern)[A-Z].*"
                   draw/cairo/* silhouette/from_words.cpp)
hedgerow_load_late(geos libgeos_c.so.1 "GEOS.*_r" solid/polygons.cpp)
hedgerow_load_late(zip libminizip.so.1 "zip[A-Z].*" formats/solids/zip.cpp)
hedgerow_load_late(glib libglib-2.0.so.0 "g_[a-z0-9_]+" formats/tiled/linked/*)
