#include "formats/own_text.hpp"

#include "check.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  std::string_view rest = fuzz::as_text(data, size);
  const auto next_block = [&](char* buffer, std::size_t room) {
    const std::size_t got = rest.copy(buffer, room);
    rest.remove_prefix(got);
    return got;
  };
  std::optional<Reading> reading;
  fuzz::may_refuse([&] { reading = read_own_text(next_block, size); });
  if (reading) fuzz::check_reading(*reading);
  return 0;
}
