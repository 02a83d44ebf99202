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

# All of io but what needs a compiled library builds for WebAssembly too.
if(EMSCRIPTEN)
  set(left_out "/src/(draw/cairo|solid|formats/solids|formats/tiled/linked)/")
  string(APPEND left_out "|/(silhouette/from_words|picture/network_weights)\\.cpp$")
  string(APPEND left_out "|/images/(gif|pdf|pixels|png[a-z_]*|vips[a-z_]*)\\.cpp$")
else()
  set(left_out "/without_[a-z]+\\.cpp$")
endif()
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
target_include_directories(hedgerow_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
if(NOT EMSCRIPTEN)
  target_link_libraries(hedgerow_io PRIVATE PNG::PNG PkgConfig::hedgerow_pango PkgConfig::hedgerow_tiled PkgConfig::hedgerow_gif
                                            PkgConfig::hedgerow_solid Iconv::Iconv Threads::Threads ${CMAKE_DL_LIBS})
  target_compile_definitions(hedgerow_io PRIVATE ZLIB_CONST)
  hedgerow_load_late(cairo libpangocairo-1.0.so.0 "(cairo|pango|g)_[a-z_]+|Fc(Config|Init|Pattern)[A-Z].*"
                     draw/cairo/* silhouette/from_words.cpp)
  hedgerow_load_late(geos libgeos_c.so.1 "GEOS.*_r" solid/polygons.cpp)
  hedgerow_load_late(zip libminizip.so.1 "zip[A-Z].*" formats/solids/zip.cpp)
  hedgerow_load_late(glib libglib-2.0.so.0 "g_[a-z0-9_]+" formats/tiled/linked/*)
  # This target exists only so that the linter can read the file.
  add_library(hedgerow_stand_ins OBJECT EXCLUDE_FROM_ALL formats/without_libraries.cpp)
  hedgerow_defaults(hedgerow_stand_ins)
  target_link_libraries(hedgerow_stand_ins PRIVATE hedgerow_core)
endif()
