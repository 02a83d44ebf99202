#include "solve/route/route_index.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

/// In the units of a Budget, besides one for each step.
constexpr int work_per_leg = 16;

}  // namespace

std::optional<RouteIndex> RouteIndex::build(const SubgoalGraph& graph, Budget& budget) {
  const JumpMap& map = *graph.map;
  Links links(map.floor.size().width);
  budget.foresee(work_per_leg * graph.arcs.size() / 2);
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
    const std::uint64_t scans = index_->subgoals->for_each_in_sight(end, visit_corner);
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
  if (!is_clear(map, from, to)) {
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
