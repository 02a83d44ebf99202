#include "check.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hedgerow::fuzz::read_and_check(hedgerow::fuzz::as_text(data, size), {});
  return 0;
}
