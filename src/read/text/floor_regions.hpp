#pragma once

#include "hedgerow/grid.hpp"

namespace hedgerow {

struct FloorRegions {
  std::uint64_t tiles = 0;
  std::uint64_t largest_tiles = 0;  ///< In one connected region.
  Size span{};                      ///< Of the box round all the floor.
};

/// Goes down the rows once, and needs memory for only two of them.
[[nodiscard]] FloorRegions measure_regions(const BitRows& floor);

}  // namespace hedgerow
