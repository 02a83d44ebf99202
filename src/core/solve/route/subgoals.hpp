#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "model/leg.hpp"
#include "solve/route/budget.hpp"
#include "solve/route/jump_search.hpp"

namespace hedgerow {

/// The subgoal graph of Uras, Koenig and Hernandez (2013). Every shortest path can be cut at corner
/// tiles into Legs that each have only open floor, and no other corner, between their ends.
class Subgoals {
 public:
  explicit Subgoals(const JumpMap& map)
      : map_(&map), scanner_(Scanner::to_tiles(map.floor, map.corners.bits())) {}

  /// Calls `visit(tile)` for each corner tile that one such Leg reaches. Returns the scans made.
  template <class Visit>
  [[nodiscard]] std::uint64_t for_each_in_sight(Point from, Visit visit) const {
    // Visits the stop if it is a corner within `limit`, and returns how far the next line may look.
    const auto look = [&](Point tile, int side, int limit) {
      const int distance = scanner_.distance(tile, side);
      if (distance > limit) return limit;
      const Point stop = advanced(tile, side, distance);
      if (map_->floor.at(stop)) visit(stop);
      return distance - 1;
    };
    std::uint64_t scans = 0;
    const auto slide = [&](int direction, int side_a, int limit_a, int side_b, int limit_b) {
      for (Point tile = from; can_step(map_->floor, tile, direction); scans += 2) {
        tile = tile + compass[direction];
        if (map_->corners.bits().at(tile)) return visit(tile);
        if (limit_a > 0) limit_a = look(tile, side_a, limit_a);
        if (limit_b > 0) limit_b = look(tile, side_b, limit_b);
      }
    };

    std::array<int, 4> clear{};
    for (int side = 0; side < 4; ++side) {
      if (map_->diagonal || side % 2 == 1) clear[side] = look(from, side, INT32_MAX);
    }
    for (int corner = 4; map_->diagonal && corner < 8; ++corner) {
      const int a = first_side_of(corner);
      const int b = second_side_of(corner);
      slide(corner, a, clear[a], b, clear[b]);
    }
    if (!map_->diagonal) {
      for (const int side : {north, south}) slide(side, east, clear[east], west, clear[west]);
    }
    return scans + 4;
  }

 private:
  const JumpMap* map_;
  Scanner scanner_;
};

/// Whether the Leg from one floor tile to another has only open floor.
[[nodiscard]] bool is_clear(const JumpMap& map, Point from, Point to);

using NodeId = std::uint32_t;

/// The corner tiles by number, and the Legs between them.
struct SubgoalGraph {
  struct Arc {
    NodeId to;
    Weight weight;
  };

  /// It is unfinished if the budget runs out. The map must outlive it.
  SubgoalGraph(const JumpMap& jump_map, Budget& budget);

  [[nodiscard]] std::span<const Arc> arcs_of(NodeId node) const {
    return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
  }

  const JumpMap* map;
  Subgoals subgoals;
  std::vector<Point> tiles;
  std::vector<std::uint32_t> first_arc{0};
  std::vector<Arc> arcs;
};

}  // namespace hedgerow
