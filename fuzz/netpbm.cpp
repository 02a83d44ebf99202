#include "formats/images/netpbm.hpp"

#include "check.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  const std::string_view bytes = fuzz::as_text(data, size);
  if (!is_netpbm(bytes)) return 0;
  fuzz::may_refuse([&] {
    const Pixels pixels = decode_netpbm(bytes, 0);
    fuzz::require(pixels.samples.size() == 3 * pixels.size.area());
  });
  fuzz::read_and_check(bytes, {.from = Format::pixels});
  return 0;
}
