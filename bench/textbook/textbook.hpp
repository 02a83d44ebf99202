#pragma once

// The programs that a competent programmer would write first. They are the baselines.

#include <cstdint>
#include <vector>

namespace textbook {

struct Tiles {
  int width = 0;
  int height = 0;
  std::vector<char> at;  ///< '#' for wall.
};

/// Carves a maze of `cells` by `cells`, depth first with an explicit stack.
Tiles carve(int cells, std::uint32_t seed);

/// Searches breadth first. Returns the path's tiles, or an empty list if there is no path.
std::vector<int> shortest_path(const Tiles& tiles, int start, int goal);

}  // namespace textbook
