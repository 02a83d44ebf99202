add_custom_target(fuzzers)

function(hedgerow_fuzzer name source)
  add_executable(fuzz_${name} ${source})
  hedgerow_defaults(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE hedgerow::io)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

foreach(name detect own_text scenario recipe plan class_list answer solid netpbm)
  hedgerow_fuzzer(${name} ${name}.cpp)
endforeach()

target_compile_definitions(fuzz_plan PRIVATE HEDGEROW_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")

# One format of each family of readers, with detection bypassed.
add_library(fuzz_one_format OBJECT one_format.cpp)
hedgerow_defaults(fuzz_one_format)
target_link_libraries(fuzz_one_format PRIVATE hedgerow::io)
foreach(format spaced csv ascii maz num hex-digits movingai json pixels tiled npy pyamaze adjacency
               wall-list)
  hedgerow_fuzzer(${format} $<TARGET_OBJECTS:fuzz_one_format>)
endforeach()
