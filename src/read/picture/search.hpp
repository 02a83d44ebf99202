#pragma once

// Which readings are tried, and when to stop.

#include <optional>
#include <vector>

#include "read/picture/reading.hpp"

namespace hedgerow::picture {

/// The readings that come near the best, the best first. A pixel of `image` is `scale` of the
/// picture's.
[[nodiscard]] std::vector<Reading> weigh_readings(const Image& image, double scale,
                                                  std::optional<Walls> walls,
                                                  const GivenEnds& given);

}  // namespace hedgerow::picture
