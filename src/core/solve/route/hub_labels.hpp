#pragma once

// Routing by hub labels, which is the quickest method on maps that suit it.

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solve/route/contraction.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

/// Stores each node's hubs, which are nodes above it in a hierarchy, and their distances (Abraham,
/// Delling, Goldberg and Werneck, 2011). The nearest hub that two nodes share is on a shortest path
/// between them, so a query needs no search.
class HubLabels {
 public:
  struct Hub {
    NodeId node;
    LinkId first_link;  ///< `Link::none` for the node itself.
    Weight weight;
  };

  /// Returns nothing if the budget runs out.
  [[nodiscard]] static std::optional<HubLabels> build(const Hierarchy& hierarchy, Budget& budget);

  /// Returns the node's hubs, sorted by id.
  [[nodiscard]] std::span<const Hub> of(NodeId node) const {
    return {hubs_.data() + spans_[node].first, spans_[node].second};
  }

  /// Returns the first link on the path to `hub`, which must be one of the node's hubs.
  [[nodiscard]] LinkId link_toward(NodeId node, NodeId hub) const {
    const std::span<const Hub> hubs = of(node);
    const Hub* found = hubs.data();
    for (std::size_t left = hubs.size(); left > 1; left -= left / 2) {
      found += found[left / 2].node <= hub ? left / 2 : 0;
    }
    return found->first_link;
  }

 private:
  std::vector<Hub> hubs_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> spans_;
};

/// Hub labels over the subgoal graph of one map.
struct RouteIndex {
  /// Returns nothing if the budget runs out. The graph must outlive the index.
  [[nodiscard]] static std::optional<RouteIndex> build(const SubgoalGraph& graph, Budget& budget);

  const JumpMap* map;
  const Subgoals* subgoals;
  Links links;
  HubLabels labels;
};

/// Answers one thread's queries from an index. Only its constructor allocates.
class IndexSearch {
 public:
  explicit IndexSearch(const RouteIndex& index);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path);

  /// Returns the number of hubs examined and lines scanned so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// The best path found from the start to a hub, and the first corner on it.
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
  /// Adds the links from a corner up to a hub to `chain_`, and returns their number of steps.
  std::uint64_t climb(Point corner, NodeId hub);

  const RouteIndex* index_;
  std::vector<Reach> reach_;
  std::vector<NodeId> first_corners_;
  std::vector<LinkId> chain_;
  std::vector<LinkId> pending_;
  std::uint64_t work_ = 0;
};

}  // namespace hedgerow
