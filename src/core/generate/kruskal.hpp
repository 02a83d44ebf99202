#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/disjoint_sets.hpp"
#include "generate/carving_graph.hpp"

namespace hedgerow {

/// A random order of walls that needs no memory: a keyed, one-to-one hash of a wall's id.
class WallOrder {
 public:
  explicit WallOrder(Random random) : key_(random.next()) {}

  [[nodiscard]] std::uint32_t rank(std::uint32_t wall) const {
    std::uint32_t x = (wall + static_cast<std::uint32_t>(key_)) * 0x9E3779B1U;
    x = (x ^ (x >> 15) ^ static_cast<std::uint32_t>(key_ >> 32)) * 0x85EBCA6BU;
    return (x ^ (x >> 13)) * 0xC2B2AE35U;
  }

 private:
  std::uint64_t key_;
};

/// Kruskal's algorithm takes the walls in random order, and opens each one that lies between two
/// separate regions.
template <CarvingGraph G>
void carve_kruskal(G& graph, Random random) {
  struct Wall {
    std::uint32_t rank;
    Cell cell;
    int side;
  };
  const WallOrder order(random);
  std::vector<Wall> walls;
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    for (int side = 0; side < graph.sides(cell); ++side) {
      if (graph.across(cell, side) < cell) {
        walls.push_back({order.rank(graph.wall_id(cell, side)), cell, side});
      }
    }
  }
  std::ranges::sort(walls, {}, &Wall::rank);

  DisjointSets regions(graph.size());
  for (const Wall& wall : walls) {
    if (regions.unite(wall.cell, graph.across(wall.cell, wall.side))) {
      graph.carve(wall.cell, wall.side);
    }
  }
}

}  // namespace hedgerow
