#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solve/kernels/estimate_heap.hpp"
#include "solve/route/regions.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

/// Each corner's distance from a few landmarks, which bounds its distance from any other place
/// (Goldberg and Harrelson, 2005). It takes time about linear in the subgoal graph, whatever the
/// map.
struct Landmarks {
  static constexpr std::size_t count = 16;
  /// Any more counts as this, which keeps the bounds true.
  static constexpr Weight farthest = INT32_MAX;
  struct alignas(64) Distances : std::array<std::int32_t, count> {};

  /// They go in the region with the most corners.
  Landmarks(const SubgoalGraph& graph, const Regions& regions);

  std::vector<Distances> by_corner;
  int shift = 0;  ///< The low bits of a Weight that they lack, where paths are very long.
};

/// One thread's A* on the subgoal graph. It allocates only when it is made.
class LandmarkSearch {
 public:
  LandmarkSearch(const SubgoalGraph& graph, const Landmarks& landmarks);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path);

  /// In the units of a Budget.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr NodeId no_node = UINT32_MAX;
  /// Those that bound a query best are enough for it.
  static constexpr std::size_t active_count = 6;

  struct Node {
    Weight weight = unreached;
    NodeId parent = no_node;
    bool sees_goal = false;
    bool is_closed = false;
  };

  /// Lists the corners that an end sees, and returns its distances from the landmarks.
  Landmarks::Distances look_round(Point end, std::vector<NodeId>& corners);
  void choose_landmarks(const Landmarks::Distances& start, const Landmarks::Distances& goal);
  void reach(NodeId id, NodeId parent, Weight weight);
  void search();
  [[nodiscard]] Route finish(Point from, std::span<Cell> path) const;

  const SubgoalGraph* graph_;
  const Landmarks* landmarks_;
  std::vector<Node> nodes_;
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
