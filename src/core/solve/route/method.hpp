#pragma once

#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "solve/route/landmarks.hpp"
#include "solve/route/route_index.hpp"

namespace hedgerow {

/// The quickest way to route on one map: hub labels, landmarks, or jump point search with no index.
/// It is chosen by counted work, so the choice is the same on every run.
class RouteMethod {
 public:
  using Search = std::variant<JumpSearch, LandmarkSearch, IndexSearch>;

  RouteMethod(const BitRows& floor, const RouterOptions& options);
  /// Its parts point to each other.
  RouteMethod(const RouteMethod&) = delete;
  RouteMethod& operator=(const RouteMethod&) = delete;
  ~RouteMethod() = default;

  [[nodiscard]] bool has_index() const { return graph_.has_value(); }
  /// False too if an end is a wall or off the map.
  [[nodiscard]] bool connects(Point from, Point to) const;
  [[nodiscard]] Search new_search() const;

 private:
  /// A few queries, which are the same each time, and their work with no index.
  struct Trials {
    std::vector<std::pair<Point, Point>> ends;
    std::uint64_t work = 0;
  };

  [[nodiscard]] Trials run_trials(std::uint64_t most) const;
  void try_labels(const SubgoalGraph& graph, std::uint64_t allowed);

  JumpMap map_;
  Regions regions_;
  std::optional<SubgoalGraph> graph_;
  std::optional<Landmarks> landmarks_;
  std::optional<RouteIndex> labels_;
};

}  // namespace hedgerow
