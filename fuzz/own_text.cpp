// Fuzzes the streaming readers of text.

#include "check.hpp"
#include "read/text/shortcuts/streaming.hpp"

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
    LineReader lines(next_block);
    reading = has_other_symbols(lines.opening()) ? stream_two_symbols(lines, size, {})
                                                 : stream_own_text(lines, size);
  });
  if (reading) fuzz::check_reading(*reading);
  return 0;
}
