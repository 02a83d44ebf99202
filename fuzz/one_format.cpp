#include <cerrno>

#include "check.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // The format comes from the name of the program, which is fuzz_FORMAT.
  static const auto format =
      hedgerow::format_named(std::string_view(program_invocation_short_name).substr(5));
  hedgerow::fuzz::read_and_check(hedgerow::fuzz::as_text(data, size), {.from = format});
  return 0;
}
