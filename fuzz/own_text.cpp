#include "check.hpp"
#include "read/text/streamed.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  std::string_view rest = fuzz::as_text(data, size);
  const ByteSource next_block = [&](char* buffer, std::size_t room) {
    const std::size_t got = rest.copy(buffer, room);
    rest.remove_prefix(got);
    return got;
  };
  std::optional<Reading> reading;
  fuzz::may_refuse([&] {
    LineReader feed(next_block);
    reading = has_other_symbols(feed.opening()) ? read_two_symbols(feed, size, {})
                                                : read_own_text(feed, size);
  });
  if (reading) fuzz::check_reading(*reading);
  return 0;
}
