# Finds what hedgerow::io links to, both for the build and for find_package(hedgerow).
# Each optional part that was found has a target PkgConfig::hedgerow_PART. The others are listed in
# `hedgerow_missing_parts`, and src/formats/without_libraries.cpp stands in for them.

if(NOT EMSCRIPTEN)
  find_package(Threads QUIET)
  if(NOT WIN32)
    find_package(Iconv QUIET)
  endif()
  find_package(PkgConfig QUIET)
endif()

set(hedgerow_found_parts "")
set(hedgerow_missing_parts "")

# The arguments after PACKAGES, which are Debian's, are pkg-config modules.
macro(hedgerow_optional_part part packages)
  set(hedgerow_${part}_packages ${packages})
  set(hedgerow_${part}_modules ${ARGN})
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(hedgerow_${part} QUIET IMPORTED_TARGET ${ARGN})
  endif()
  if(TARGET PkgConfig::hedgerow_${part})
    list(APPEND hedgerow_found_parts ${part})
  else()
    list(APPEND hedgerow_missing_parts ${part})
  endif()
endmacro()

hedgerow_optional_part(png libpng-dev libpng zlib)
hedgerow_optional_part(cairo "libcairo2-dev libpango1.0-dev" pangocairo pangoft2 fontconfig)
hedgerow_optional_part(gif libcgif-dev cgif)
hedgerow_optional_part(geos "libgeos-dev libminizip-dev" geos>=3.10 minizip)
hedgerow_optional_part(tmx "libpugixml-dev zlib1g-dev libzstd-dev libglib2.0-dev"
                       pugixml zlib libzstd glib-2.0)
