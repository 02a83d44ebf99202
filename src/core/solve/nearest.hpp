#pragma once

// Finds the place that is closest to a goal, for the option `nearest`.

#include <algorithm>
#include <span>
#include <vector>

#include "solve/turns.hpp"

namespace hedgerow {

/// Finds the distance from a point to the nearest of many boxes, in about logarithmic time. It is a
/// k-d tree in an array. The middle element of each range also stores the bounds of that range.
class BoxTree {
 public:
  struct Box {
    Coordinates low;
    Coordinates high;

    [[nodiscard]] Weight distance_squared(const Coordinates& point) const {
      Weight sum = 0;
      for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const std::int64_t gap = point[axis] - std::clamp(point[axis], low[axis], high[axis]);
        sum += gap * gap;
      }
      return sum;
    }
  };

  explicit BoxTree(const std::vector<Box>& boxes) {
    for (const Box& box : boxes) nodes_.push_back({box, box});
    build(nodes_);
  }

  /// Returns the squared distance to the nearest box, or `limit` if that is less.
  [[nodiscard]] Weight distance_squared(const Coordinates& point, Weight limit) const {
    return search(nodes_, point, limit);
  }

 private:
  struct Node {
    Box box;
    Box bounds;
    std::size_t axis = 0;  ///< The nodes before this one are lower along this axis.
  };

  static void build(std::span<Node> nodes) {
    if (nodes.empty()) return;
    Box bounds = nodes.front().box;
    const auto extent = [&](std::size_t axis) { return bounds.high[axis] - bounds.low[axis]; };
    std::size_t longest = 0;
    for (std::size_t axis = 0; axis < bounds.low.size(); ++axis) {
      for (const Node& node : nodes) {
        bounds.low[axis] = std::min(bounds.low[axis], node.box.low[axis]);
        bounds.high[axis] = std::max(bounds.high[axis], node.box.high[axis]);
      }
      if (extent(axis) > extent(longest)) longest = axis;
    }
    const std::size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + middle, {},
                             [&](const Node& node) { return node.box.low[longest]; });
    nodes[middle].bounds = bounds;
    nodes[middle].axis = longest;
    build(nodes.first(middle));
    build(nodes.subspan(middle + 1));
  }

  static Weight search(std::span<const Node> nodes, const Coordinates& point, Weight best) {
    while (!nodes.empty()) {
      const std::size_t middle = nodes.size() / 2;
      const Node& node = nodes[middle];
      if (node.bounds.distance_squared(point) >= best) break;
      best = std::min(best, node.box.distance_squared(point));
      const bool is_below = point[node.axis] < node.box.low[node.axis];
      best = search(is_below ? nodes.first(middle) : nodes.subspan(middle + 1), point, best);
      nodes = is_below ? nodes.subspan(middle + 1) : nodes.first(middle);
    }
    return best;
  }

  std::vector<Node> nodes_;
};

/// Returns the reachable place that is closest to a goal in a straight line, and how many places
/// were explored to find it. Among tied places, it returns the one that is cheapest to reach. The
/// traveller must be unable to reach a goal.
template <class Board>
std::pair<Cell, std::uint64_t> closest_place(const Board& board, const SearchEnds& ends,
                                             const SolveOptions& options, const Watcher& watcher) {
  const auto graph = graph_of(board, options);
  // A large traveller is measured from whichever of its tiles is closest. So each goal becomes a
  // box of the positions from which the traveller would cover it.
  std::vector<BoxTree::Box> boxes;
  for (const Cell goal : ends.goals()) {
    const auto [x, y, z] = graph.coordinates(goal);
    boxes.push_back({{x - options.unit_size + 1, y - options.unit_size + 1, z}, {x, y, z}});
  }
  const BoxTree goals(boxes);
  // No place can be closer than beside a goal, unless a large traveller can cover one.
  const auto is_floor = [&](Cell goal) { return graph_of(board).contains(goal); };
  const Weight least = options.unit_size > 1 && std::ranges::any_of(ends.goals(), is_floor) ? 0 : 1;

  Cell closest = no_cell;
  Weight min_distance = unreached;
  const auto stops_at = [&](Cell cell) {
    const Weight distance = goals.distance_squared(graph.coordinates(cell), min_distance);
    if (distance < min_distance) closest = cell;
    min_distance = distance;
    return distance <= least;
  };
  const Solution flood = with_observer(watcher, [&](auto observe) {
    return options.turn_cost == 0
               ? search_dijkstra(graph, ends, observe, stops_at)
               : search_with_turns(graph, ends, options.turn_cost, observe, stops_at);
  });
  return {closest, flood.explored};
}

}  // namespace hedgerow
