if(EMSCRIPTEN)
  add_executable(hedgerow_web)
  target_link_options(hedgerow_web PRIVATE
    --no-entry -sINCOMING_MODULE_JS_API=wasmBinary -sMODULARIZE -sEXPORT_NAME=loadHedgerow -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0
    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/binding/host.js -sEXPORTED_FUNCTIONS=_hedgerow_call,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,FS,HEAPU8)
else()
  # Only so that the linter knows how to read it.
  add_library(hedgerow_web OBJECT EXCLUDE_FROM_ALL)
endif()
hedgerow_defaults(hedgerow_web)
hedgerow_group(hedgerow_web web SOURCES binding/*.cpp)
target_link_libraries(hedgerow_web PRIVATE hedgerow::io hedgerow_header_libraries)
