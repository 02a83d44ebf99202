#pragma once

// Routing by A* with landmarks, for maps that do not suit hub labels.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solve/kernels/queues.hpp"
#include "solve/route/scanner.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

/// Stores each corner's distance from a few landmarks, which gives a lower bound on its distance
/// from any other tile (Goldberg and Harrelson, 2005). On any map, building takes about linear time
/// in the size of the subgoal graph.
struct Landmarks {
  static constexpr std::size_t count = 32;
  /// Larger distances are clamped to this, which keeps the bounds valid.
  static constexpr Weight max_distance = INT32_MAX;
  struct alignas(64) Distances : std::array<std::int32_t, count> {};

  /// Places the landmarks around the edge of the region with the most corners.
  Landmarks(const SubgoalGraph& graph, const Regions& regions);

  std::vector<Distances> by_corner;
  int shift = 0;  ///< How many low bits the distances drop. It is 0 unless paths are very long.
};

/// A* on the subgoal graph, for one thread. Only its constructor allocates.
class LandmarkSearch {
 public:
  LandmarkSearch(const SubgoalGraph& graph, const Landmarks& landmarks);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path);

  /// Returns the work of all searches so far, in the units of a Budget.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr NodeId no_node = UINT32_MAX;
  /// A query uses only this many landmarks: those that give it the best bounds.
  static constexpr std::size_t active_count = 6;

  struct Node {
    Weight weight = unreached;
    NodeId parent = no_node;
    bool sees_goal = false;
    bool is_closed = false;
    std::uint8_t exits = 0;  ///< The directions in which a shortest path can go on.
  };

  /// Lists the corners that are visible from `end`, and returns its distances from the landmarks.
  Landmarks::Distances visible_subgoals(Point end, std::vector<NodeId>& corners);
  void choose_landmarks(const Landmarks::Distances& start, const Landmarks::Distances& goal);
  void reach(NodeId id, NodeId parent, Weight weight, unsigned exits);
  void search();
  [[nodiscard]] Route finish(Point from, std::span<Cell> path) const;

  const SubgoalGraph* graph_;
  const Landmarks* landmarks_;
  std::vector<Node> nodes_;
  std::vector<const SubgoalGraph::Arc*> improving_;
  std::vector<NodeId> touched_;
  std::vector<NodeId> first_corners_;
  std::vector<NodeId> last_corners_;
  EstimateHeap waiting_;
  std::uint64_t work_ = 0;

  Point goal_;
  std::array<std::uint32_t, active_count> active_{};
  std::array<std::int32_t, active_count> goal_distance_{};
  Weight best_ = unreached;
  NodeId last_ = no_node;
};

}  // namespace hedgerow
