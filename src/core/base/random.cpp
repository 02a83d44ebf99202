#include "base/random.hpp"

#include <cmath>

namespace hedgerow {

std::uint32_t share_of(double share, std::uint32_t count) {
  const auto millionths = static_cast<std::uint64_t>(std::llround(share * million));
  return static_cast<std::uint32_t>((millionths * count + million / 2) / million);
}

}  // namespace hedgerow
