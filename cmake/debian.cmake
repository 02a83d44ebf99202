# The .deb, and the files that Debian wants in its own form or place.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Hedgerow authors" CACHE STRING "The .deb's maintainer: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze generator, solver and printer")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Hedgerow makes mazes, solves them from text files and pictures, shows how the
searches work, and prints puzzle books. This package holds the command, and
the C++ library for find_package(hedgerow).")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-quicksand, libgeos-c1v5 | libgeos-c1t64, libminizip1 | libminizip1t64, \
libpangocairo-1.0-0, libvips42")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji, libheif-plugin-libde265 | libheif1 (<< 1.16)")
# Only for linking to hedgerow::io.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "libcairo2-dev, libcgif-dev, libgeos-dev, libglib2.0-dev, libminizip-dev, libpango1.0-dev, libpng-dev, \
libpugixml-dev, libzstd-dev, pkgconf, zlib1g-dev")
set(CPACK_STRIP_FILES ON)
include(CPack)

add_custom_command(OUTPUT hedgerow.1.gz COMMAND gzip -9nc ${made}/manual.man > hedgerow.1.gz
                   DEPENDS hedgerow_manual ${made}/manual.man)
add_custom_target(hedgerow_packed_manual ALL DEPENDS hedgerow.1.gz)
install(FILES ${PROJECT_BINARY_DIR}/hedgerow.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/manual.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _hedgerow)
install(FILES LICENSE TYPE DOC RENAME copyright)
