#pragma once

// The programs that a competent programmer would write first. They are the baselines.

#include <cstdint>
#include <utility>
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

/// A* in eight directions, which cuts no corners. It keeps its buffers from one search to the next,
/// and a stamp says which search last wrote to each tile. The map must have a border of wall.
class AStar {
 public:
  /// Returns the length of a shortest path, or -1. The path is left in `path`.
  double search(const Tiles& tiles, int start, int goal);

  std::vector<int> path;

 private:
  struct Node {
    double length = 0;
    int parent = 0;
    std::uint32_t stamp = 0;
    bool is_closed = false;
  };

  std::vector<Node> nodes_;
  std::vector<std::pair<double, int>> open_;
  std::uint32_t stamp_ = 0;
};

}  // namespace textbook
