#include "generate/kernels/parent_map.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "model/access.hpp"
#include "model/square.hpp"

namespace hedgerow {

// The last 64 bytes let passages() read whole words.
ParentMap::ParentMap(Size size) : size_(size), cells_(index({0, size.height + 1}) + 64) {
  std::fill_n(cells(), pitch(), outside);
  for (int y = 0; y < size.height; ++y) {
    *std::fill_n(cells() + index({0, y}), size.width, fresh) = outside;
  }
  std::fill(cells() + index({0, size.height}), cells() + cells_.size(), outside);
}

SquarePassages ParentMap::passages() const {
  SquarePassages result = closed_passages(size_);
  for (int y = 0; y < size_.height; ++y) {
    const auto north_open = result.north.row(y);
    const auto west_open = result.west.row(y);
    for (std::size_t i = 0; i < north_open.size(); ++i) {
      const std::uint8_t* here = &cells_[index({0, y}) + i * 64];
      const Word inside = inside_row(size_.width, i);
      north_open[i] = inside & (match_bytes(here, child_of(north)) |
                                match_bytes(here - pitch(), child_of(south)));
      west_open[i] =
          inside & (match_bytes(here, child_of(west)) | match_bytes(here - 1, child_of(east)));
    }
  }
  return result;
}

}  // namespace hedgerow
