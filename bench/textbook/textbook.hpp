#pragma once

// The programs that a competent programmer would write first. Every target is a ratio to these.

#include <cstdint>
#include <vector>

namespace textbook {

struct Tiles {
  int width = 0;
  int height = 0;
  std::vector<char> at;  ///< '#' for wall.
};

/// Depth-first with an explicit stack, `cells` across and down.
Tiles carve(int cells, std::uint32_t seed);

/// Breadth-first. The path's tiles, or none if there is no way.
std::vector<int> shortest_path(const Tiles& tiles, int start, int goal);

}  // namespace textbook
