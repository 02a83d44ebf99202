#include "solve/route/hub_labels.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

/// In the units of a Budget.
constexpr int work_per_detour_check = 4;
constexpr int hubs_per_work_unit = 4;

}  // namespace

std::optional<HubLabels> HubLabels::build(const Hierarchy& hierarchy, Budget& budget) {
  HubLabels labels;
  labels.spans_.resize(hierarchy.upward.size());
  std::vector<Hub> best(hierarchy.upward.size(), {0, Link::none, unreached});
  std::vector<NodeId> found;
  for (std::size_t rank = hierarchy.bottom_up.size(); rank-- > 0;) {
    const NodeId node = hierarchy.bottom_up[rank];
    found.assign(1, node);
    best[node] = {node, Link::none, 0};
    for (const Arc& arc : hierarchy.upward[node]) {
      budget.spend(labels.of(arc.to).size());
      for (const Hub& hub : labels.of(arc.to)) {
        if (best[hub.node].weight == unreached) found.push_back(hub.node);
        if (hub.weight + arc.weight < best[hub.node].weight) {
          best[hub.node] = {hub.node, arc.link, hub.weight + arc.weight};
        }
      }
    }

    // A hub that is nearer by way of a higher one is on no shortest path that only climbs.
    const auto is_detour = [&](NodeId candidate) {
      budget.spend(work_per_detour_check + labels.of(candidate).size() / hubs_per_work_unit);
      return std::ranges::any_of(labels.of(candidate), [&](const Hub& higher) {
        const Weight there = best[higher.node].weight;
        return there != unreached && there + higher.weight < best[candidate].weight;
      });
    };
    std::ranges::sort(found);
    const auto first = static_cast<std::uint32_t>(labels.hubs_.size());
    for (const NodeId hub : found) {
      if (!is_detour(hub)) labels.hubs_.push_back(best[hub]);
    }
    labels.spans_[node] = {first, static_cast<std::uint32_t>(labels.hubs_.size()) - first};
    for (const NodeId hub : found) best[hub].weight = unreached;
    if (budget.exhausted()) return std::nullopt;
  }
  return labels;
}

}  // namespace hedgerow
