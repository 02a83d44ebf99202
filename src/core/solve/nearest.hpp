#pragma once

// Finds the place that is closest to a goal, for the option `nearest`.

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "solve/graphs.hpp"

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

/// Remembers the first of the places it is shown that is closest to a goal in a straight line. A
/// large traveller is measured from whichever of its tiles is closest.
template <Graph G>
class ClosestPlace {
 public:
  ClosestPlace(const G& graph, std::span<const Cell> goals, int unit_size)
      : graph_(&graph), goals_(covering(goals, unit_size)) {}

  /// Returns the squared distance of the closest place so far.
  Weight consider(Cell cell) {
    const Weight distance = goals_.distance_squared(graph_->coordinates(cell), min_distance_);
    if (distance < min_distance_) cell_ = cell;
    return min_distance_ = distance;
  }

  [[nodiscard]] Cell cell() const { return cell_; }

 private:
  /// Returns, for each goal, the positions from which the traveller would cover it.
  [[nodiscard]] std::vector<BoxTree::Box> covering(std::span<const Cell> goals, int side) const {
    std::vector<BoxTree::Box> boxes;
    for (const Cell goal : goals) {
      const auto [x, y, z] = graph_->coordinates(goal);
      boxes.push_back({{x - side + 1, y - side + 1, z}, {x, y, z}});
    }
    return boxes;
  }

  const G* graph_;
  BoxTree goals_;
  Cell cell_ = no_cell;
  Weight min_distance_ = unreached;
};

}  // namespace hedgerow
