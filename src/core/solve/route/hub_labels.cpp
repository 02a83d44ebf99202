#include "solve/route/hub_labels.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

/// These amounts of work are in the units of a Budget.
constexpr int work_per_detour_check = 4;
constexpr int hubs_per_work_unit = 4;

/// The work for one Leg, in the units of a Budget. Each of its steps adds 1.
constexpr int work_per_leg = 16;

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

    // A hub is not needed if a path through a higher hub reaches it with less weight.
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

std::optional<RouteIndex> RouteIndex::build(const SubgoalGraph& graph, Budget& budget) {
  const JumpMap& map = *graph.map;
  Links links(map.floor.size().width);
  budget.require(work_per_leg * graph.arcs.size() / 2);
  for (NodeId node = 0; node < graph.tiles.size() && !budget.exhausted(); ++node) {
    for (const auto [next, weight] : graph.arcs_of(node)) {
      if (next < node) continue;
      const Leg leg(graph.tiles[node], graph.tiles[next], map.diagonal);
      budget.spend(work_per_leg + leg.runs[0].count + leg.runs[1].count);
      links.add_leg(node, next, leg, weight);
    }
  }
  if (budget.exhausted()) return std::nullopt;
  const auto hierarchy = contract(map.corners.count(), links, budget);
  if (!hierarchy) return std::nullopt;
  auto labels = HubLabels::build(*hierarchy, budget);
  if (!labels) return std::nullopt;
  return RouteIndex{&map, &graph.subgoals, std::move(links), std::move(*labels)};
}

IndexSearch::IndexSearch(const RouteIndex& index)
    : index_(&index), reach_(index.map->corners.count()), pending_(index.links.depth()) {
  first_corners_.reserve(reach_.size());
  chain_.reserve(reach_.size());
}

IndexSearch::Meeting IndexSearch::meet(Point from, Point to) {
  const JumpMap& map = *index_->map;
  const auto for_each_corner = [&](Point end, auto visit) {
    const auto visit_corner = [&](Point corner) {
      const NodeId node = map.corners.before(corner);
      work_ += index_->labels.of(node).size();
      visit(corner, node, open_weight(end, corner, map.diagonal));
    };
    if (map.corners.bits().at(end)) return visit_corner(end);
    const std::uint64_t scans = index_->subgoals->for_each_visible(end, visit_corner);
    work_ += scans;
  };

  first_corners_.clear();
  for_each_corner(from, [&](Point corner, NodeId node, Weight lead) {
    first_corners_.push_back(node);
    for (const HubLabels::Hub& hub : index_->labels.of(node)) {
      if (lead + hub.weight < reach_[hub.node].weight)
        reach_[hub.node] = {lead + hub.weight, corner};
    }
  });
  Meeting best;
  for_each_corner(to, [&](Point corner, NodeId node, Weight tail) {
    for (const HubLabels::Hub& hub : index_->labels.of(node)) {
      const Reach& reach = reach_[hub.node];
      // Halving `unreached` keeps the sum from wrapping, and saves a branch.
      const Weight weight = std::min(reach.weight, unreached / 2) + hub.weight + tail;
      if (weight < std::min(best.weight, unreached / 2))
        best = {weight, hub.node, reach.corner, corner};
    }
  });
  for (const NodeId node : first_corners_) {
    for (const HubLabels::Hub& hub : index_->labels.of(node)) reach_[hub.node].weight = unreached;
  }
  return best;
}

std::uint64_t IndexSearch::climb(Point corner, NodeId hub) {
  std::uint64_t steps = 0;
  for (NodeId node = index_->map->corners.before(corner); node != hub;) {
    chain_.push_back(index_->labels.link_toward(node, hub));
    steps += index_->links[chain_.back()].steps;
    node = index_->links[chain_.back()].other_end(node);
  }
  return steps;
}

std::optional<Route> IndexSearch::route(Point from, Point to, std::span<Cell> path) {
  const JumpMap& map = *index_->map;
  const bool diagonal = map.diagonal;
  chain_.clear();
  Meeting way{open_weight(from, to, diagonal), 0, to, to};
  std::uint64_t steps = 0;
  if (!is_leg_open(map, from, to)) {
    way = meet(from, to);
    if (way.weight == unreached) return std::nullopt;
    steps += climb(way.first_corner, way.hub);
    const auto rising = static_cast<std::ptrdiff_t>(chain_.size());
    steps += climb(way.last_corner, way.hub);
    std::reverse(chain_.begin() + rising, chain_.end());
  }
  steps += open_steps(from, way.first_corner, diagonal) + open_steps(way.last_corner, to, diagonal);

  if (steps < path.size()) {
    const int width = map.floor.size().width;
    path[0] = cell_at(map.floor.size(), from);
    Cell* out = Leg(from, way.first_corner, diagonal).write(path.data() + 1, width);
    NodeId node = map.corners.before(way.first_corner);
    for (const LinkId link : chain_) {
      out = index_->links.write(link, node, out, pending_.data());
      node = index_->links[link].other_end(node);
    }
    Leg(way.last_corner, to, diagonal).write(out, width);
  }
  return Route{octile_length(way.weight, steps), static_cast<std::size_t>(steps) + 1};
}

}  // namespace hedgerow
