# Finds what hedgerow::io links to, both for the build and for find_package(hedgerow).
# Lists in `hedgerow_missing` the Debian packages of whatever is not there.

set(hedgerow_missing "")
find_package(PNG QUIET)
if(NOT PNG_FOUND)
  list(APPEND hedgerow_missing libpng-dev)
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(hedgerow_pango QUIET IMPORTED_TARGET pangocairo)
  pkg_check_modules(hedgerow_leptonica QUIET IMPORTED_TARGET lept libexif)
else()
  list(APPEND hedgerow_missing pkgconf)
endif()
if(NOT hedgerow_pango_FOUND)
  list(APPEND hedgerow_missing libcairo2-dev libpango1.0-dev fonts-dejavu-core)
endif()
if(NOT hedgerow_leptonica_FOUND)
  list(APPEND hedgerow_missing libleptonica-dev libexif-dev)
endif()
