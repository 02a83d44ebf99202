#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solve/route/hub_labels.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

/// Hub labels over the subgoal graph of one map.
struct RouteIndex {
  /// Nothing if the budget runs out. The graph must outlive the index.
  [[nodiscard]] static std::optional<RouteIndex> build(const SubgoalGraph& graph, Budget& budget);

  const JumpMap* map;
  const Subgoals* subgoals;
  Links links;
  HubLabels labels;
};

/// One thread's queries of an index. It allocates only when it is made.
class IndexSearch {
 public:
  explicit IndexSearch(const RouteIndex& index);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path);

  /// Hubs looked at and lines scanned so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// The best way found from the start to a hub, and the corner that it sets out through.
  struct Reach {
    Weight weight = unreached;
    Point corner;
  };
  struct Meeting {
    Weight weight = unreached;
    NodeId hub = 0;
    Point first_corner;
    Point last_corner;
  };

  Meeting meet(Point from, Point to);
  /// Adds the links from a corner up to a hub to `chain_`, and returns their steps.
  std::uint64_t climb(Point corner, NodeId hub);

  const RouteIndex* index_;
  std::vector<Reach> reach_;
  std::vector<NodeId> first_corners_;
  std::vector<LinkId> chain_;
  std::vector<LinkId> pending_;
  std::uint64_t work_ = 0;
};

}  // namespace hedgerow
