#pragma once

// The subgoal graph (Uras, Koenig and Hernandez, 2013), on which both kinds of index are built.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "model/leg.hpp"
#include "solve/route/jump_search.hpp"

namespace hedgerow {

/// A limit on the work of building an index. Work is counted and not timed, so a map gets the same
/// index on every run. One unit takes about 5 ns.
class Budget {
 public:
  explicit Budget(std::uint64_t allowed) : allowed_(allowed) {}

  void spend(std::uint64_t work) { spent_ += work; }
  [[nodiscard]] bool exhausted() const { return spent_ > allowed_; }

 private:
  std::uint64_t allowed_;
  std::uint64_t spent_ = 0;
};

/// Whether the Leg from one floor tile to another has only open floor.
[[nodiscard]] bool is_leg_open(const JumpMap& map, Point from, Point to);

using NodeId = std::uint32_t;

/// Returns the set of directions in which a shortest path can leave a tile, if it came from the
/// direction `entry`. It turns by 45 degrees at most, or by 90 around a wall.
[[nodiscard]] unsigned exits_after(const JumpMap& map, Point tile, int entry);

/// Every shortest path can be cut at subgoals, or corner tiles, into Legs that have only open
/// floor, and no other corner, between their ends. Those Legs are the arcs of this graph.
struct SubgoalGraph {
  struct Arc {
    NodeId to;
    std::uint8_t directions;  ///< The set of directions of its steps, which can come in any order.
    std::uint8_t exits;       ///< The set of directions in which a shortest path can go on.
    Weight weight;
  };

  struct IgnoreLines {
    void operator()(Point /*tile*/, int /*direction*/, int /*count*/) const {}
  };

  /// The graph is incomplete if the budget runs out. The map must outlive it.
  SubgoalGraph(const JumpMap& jump_map, Budget& budget);

  [[nodiscard]] std::span<const Arc> arcs_of(NodeId node) const {
    return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
  }

  /// Calls `visit(tile)` for each corner tile that one such Leg reaches. For the other tiles that
  /// one reaches, it calls `pass(tile, direction, count)` with the lines that follow a tile.
  /// Returns the number of scans.
  template <class Visit, class Pass = IgnoreLines>
  [[nodiscard]] std::uint64_t for_each_visible(Point from, Visit visit, Pass pass = {}) const {
    // Visits the stop if it is a corner within `limit`, and returns the limit for the next line.
    const auto look = [&](Point tile, int side, int limit) {
      const int distance = scanner.distance(tile, side);
      pass(tile, side, std::min(distance - 1, limit));
      if (distance > limit) return limit;
      const Point stop = advanced(tile, side, distance);
      if (map->floor.at(stop)) visit(stop);
      return distance - 1;
    };
    std::uint64_t scans = 0;
    const auto slide = [&](int direction, int side_a, int limit_a, int side_b, int limit_b) {
      for (Point tile = from; can_step(map->floor, tile, direction); scans += 2) {
        tile = tile + compass[direction];
        if (map->corners.bits().at(tile)) return visit(tile);
        pass(tile - compass[direction], direction, 1);
        if (limit_a > 0) limit_a = look(tile, side_a, limit_a);
        if (limit_b > 0) limit_b = look(tile, side_b, limit_b);
      }
    };

    std::array<int, 4> clear{};
    for (int side = 0; side < 4; ++side) {
      if (map->diagonal || side % 2 == 1) clear[side] = look(from, side, INT32_MAX);
    }
    for (int corner = 4; map->diagonal && corner < 8; ++corner) {
      const int a = first_side_of(corner);
      const int b = second_side_of(corner);
      slide(corner, a, clear[a], b, clear[b]);
    }
    if (!map->diagonal) {
      for (const int side : {north, south}) slide(side, east, clear[east], west, clear[west]);
    }
    return scans + 4;
  }

  const JumpMap* map;
  Scanner scanner;  ///< It stops at every corner tile.
  std::vector<Point> tiles;
  std::vector<std::uint32_t> first_arc{0};
  std::vector<Arc> arcs;
};

}  // namespace hedgerow
