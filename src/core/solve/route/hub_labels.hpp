#pragma once

#include <optional>
#include <vector>

#include "solve/route/runs.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

/// Stores for each corner a few corners called its hubs, and the paths to them. The nearest hub
/// that two corners share is on a shortest path between them, so a query needs no search (Abraham,
/// Delling, Goldberg and Werneck, 2011).
struct HubLabels {
  struct Hub {
    std::uint32_t rank;  ///< It identifies the hub. The hubs that most corners have come first.
    std::uint32_t trail;
    Weight weight;
  };

  /// The path from a hub to a corner. It is an earlier trail, and then a range of `runs`.
  struct Trail {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t before = none;
    std::uint32_t first_run = 0;
    std::uint32_t end_run = 0;
    std::uint32_t steps = 0;  ///< Of the whole path.
  };
  /// A trail has at most this many parts, because each leads to at most half of the corners that
  /// the one before it leads to.
  static constexpr std::size_t max_trail_parts = 34;

  /// Returns nothing if the budget runs out.
  [[nodiscard]] static std::optional<HubLabels> build(const SubgoalGraph& graph, Budget& budget);

  std::vector<Hub> hubs;
  std::vector<std::uint32_t> first_hub{0};
  std::vector<Trail> trails;
  std::vector<Run> runs;
};

}  // namespace hedgerow
