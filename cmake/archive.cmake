# A zip of the command and its manual, which needs no installing.

install(TARGETS hedgerow DESTINATION .)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION .)
install(DIRECTORY docs examples licenses DESTINATION .)

set(CPACK_GENERATOR ZIP)
string(TOLOWER hedgerow-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
include(CPack)
