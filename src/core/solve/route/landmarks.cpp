#include "solve/route/landmarks.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

// These amounts of work are in the units of a Budget.
constexpr int work_per_corner_seen = 2;
constexpr int work_per_entry = 4;

/// With this shift, the unit of distance is 0.2% of a step, so 31 bits hold four million steps.
constexpr int coarse_shift = 10;

/// Runs Dijkstra's algorithm from `source`. Each arc's weight is rounded down separately, so the
/// distances still obey the triangle inequality.
std::vector<Weight> weights_from(NodeId source, const SubgoalGraph& graph, int shift) {
  std::vector<Weight> weights(graph.tiles.size(), unreached);
  EstimateHeap waiting;
  weights[source] = 0;
  for (waiting.add({0, source}); const auto entry = waiting.take();) {
    const auto node = static_cast<NodeId>(entry->rest);
    if (entry->estimate > weights[node]) continue;
    for (const auto& [next, directions, exits, weight] : graph.arcs_of(node)) {
      const Weight total = entry->estimate + (weight >> shift);
      if (total < weights[next]) waiting.add({weights[next] = total, next});
    }
  }
  return weights;
}

}  // namespace

Landmarks::Landmarks(const SubgoalGraph& graph, const Regions& regions)
    : by_corner(graph.tiles.size()) {
  if (graph.tiles.empty()) return;
  std::vector<std::uint32_t> corners_in(regions.count());
  for (const Point tile : graph.tiles) ++corners_in[regions.of(tile)];
  const auto first = std::ranges::max_element(
      graph.tiles, {}, [&](Point tile) { return corners_in[regions.of(tile)]; });
  std::vector<Weight> in_region =
      weights_from(static_cast<NodeId>(first - graph.tiles.begin()), graph, 0);
  std::ranges::replace(in_region, unreached, Weight{0});
  shift = 2 * std::ranges::max(in_region) > max_distance ? coarse_shift : 0;

  // A landmark helps most when it lies behind one end, so they go all around the edge of the map.
  const auto [width, height] = graph.map->floor.size();
  for (std::size_t i = 0; i < count; ++i) {
    const auto along = [&](int length) {
      return static_cast<int>(length * (i % (count / 4)) / (count / 4));
    };
    const Point place = std::array<Point, 4>{{{along(width), 0},
                                              {width, along(height)},
                                              {width - along(width), height},
                                              {0, height - along(height)}}}[i / (count / 4)];
    const auto landmark = std::ranges::min_element(graph.tiles, {}, [&](const Point& tile) {
      return in_region[&tile - graph.tiles.data()] == 0 ? unreached : squared_distance(tile, place);
    });
    const auto weights =
        weights_from(static_cast<NodeId>(landmark - graph.tiles.begin()), graph, shift);
    for (NodeId node = 0; node < weights.size(); ++node)
      by_corner[node][i] = static_cast<std::int32_t>(std::min(weights[node], max_distance));
  }
}

LandmarkSearch::LandmarkSearch(const SubgoalGraph& graph, const Landmarks& landmarks)
    : graph_(&graph),
      landmarks_(&landmarks),
      nodes_(graph.tiles.size()),
      improving_(graph.tiles.size()) {
  for (auto* list : {&touched_, &first_corners_, &last_corners_}) list->reserve(nodes_.size());
  // The estimates are consistent, so no arc is followed twice.
  waiting_.reserve(graph.arcs.size() + nodes_.size());
}

Landmarks::Distances LandmarkSearch::visible_subgoals(Point end, std::vector<NodeId>& corners) {
  const JumpMap& map = *graph_->map;
  corners.clear();
  std::array<std::uint32_t, Landmarks::count> lowest{};
  lowest.fill(Landmarks::max_distance);
  const auto see = [&](Point corner) {
    const NodeId node = corners.emplace_back(map.corners.before(corner));
    const auto lead = static_cast<std::uint32_t>(std::min(
        open_weight(end, corner, map.diagonal) >> landmarks_->shift, Landmarks::max_distance));
    const Landmarks::Distances& own = landmarks_->by_corner[node];
    for (std::size_t i = 0; i < lowest.size(); ++i) lowest[i] = std::min(lowest[i], lead + own[i]);
  };
  map.corners.bits().at(end) ? see(end) : void(work_ += graph_->for_each_visible(end, see));
  work_ += work_per_corner_seen * corners.size();
  Landmarks::Distances distances{};
  std::ranges::copy(lowest, distances.begin());
  return distances;
}

void LandmarkSearch::choose_landmarks(const Landmarks::Distances& start,
                                      const Landmarks::Distances& goal) {
  std::array<std::uint64_t, Landmarks::count> bounds{};
  for (std::size_t i = 0; i < bounds.size(); ++i)
    bounds[i] = static_cast<std::uint64_t>(std::abs(start[i] - goal[i])) * bounds.size() + i;
  for (const std::uint64_t bound : bounds) {
    const auto rank = static_cast<std::size_t>(
        std::ranges::count_if(bounds, [&](std::uint64_t other) { return other > bound; }));
    if (rank >= active_count) continue;
    active_[rank] = bound % bounds.size();
    goal_distance_[rank] = goal[active_[rank]];
  }
}

inline void LandmarkSearch::reach(NodeId id, NodeId parent, Weight weight, unsigned exits) {
  Node& node = nodes_[id];
  if (node.weight == unreached) touched_.push_back(id);
  node.weight = weight;
  node.parent = parent;
  node.exits = static_cast<std::uint8_t>(exits);
  const Weight direct = open_weight(graph_->tiles[id], goal_, graph_->map->diagonal);
  if (node.sees_goal && weight + direct < best_) {
    best_ = weight + direct;
    last_ = id;
  }
  const Landmarks::Distances& own = landmarks_->by_corner[id];
  std::int32_t bound = 0;
  for (std::size_t i = 0; i < active_count; ++i)
    bound = std::max(bound, std::abs(own[active_[i]] - goal_distance_[i]));
  // Rounding may have changed the goal's own distances by one more unit.
  const int shift = landmarks_->shift;
  bound -= shift != 0 && bound != 0 ? 1 : 0;
  const Weight to_go = std::max(direct, static_cast<Weight>(bound) << shift);
  // Ties go to the node with the lowest remaining weight. The low bits of that weight are dropped
  // to make room for the id.
  constexpr int dropped_bits = 16;
  if (weight + to_go < best_) waiting_.add({weight + to_go, (to_go >> dropped_bits) << 32 | id});
  work_ += work_per_entry;
}

void LandmarkSearch::search() {
  for (auto entry = waiting_.take(); entry && entry->estimate < best_; entry = waiting_.take()) {
    const auto id = static_cast<NodeId>(entry->rest);
    Node& node = nodes_[id];
    if (std::exchange(node.is_closed, true)) continue;
    const Weight so_far = node.weight;
    work_ += graph_->arcs_of(id).size() / 2;
    // The arcs are first tested with no branch, so that the waits for memory overlap.
    const std::span<const SubgoalGraph::Arc> arcs = graph_->arcs_of(id);
    std::size_t count = 0;
    for (const SubgoalGraph::Arc& arc : arcs) {
      const unsigned is_taut = (arc.directions & ~node.exits) == 0 ? 1 : 0;
      improving_[count] = &arc;
      count += is_taut & (so_far + arc.weight < nodes_[arc.to].weight ? 1U : 0U);
    }
    for (const SubgoalGraph::Arc* arc : std::span(improving_).first(count)) {
      const Landmarks::Distances& own = landmarks_->by_corner[arc->to];
      for (std::size_t i = 0; i < sizeof own; i += 64) prefetch(&own, i);
      prefetch(graph_->arcs_of(arc->to).data(), 0);
      prefetch(graph_->arcs_of(arc->to).data(), 64);
    }
    for (const SubgoalGraph::Arc* arc : std::span(improving_).first(count))
      reach(arc->to, id, so_far + arc->weight, arc->exits);
  }
}

Route LandmarkSearch::finish(Point from, std::span<Cell> path) const {
  const JumpMap& map = *graph_->map;
  const auto for_each_leg = [&](auto visit) {
    Point end = goal_;
    for (NodeId node = last_; node != no_node; node = nodes_[node].parent)
      visit(graph_->tiles[node], std::exchange(end, graph_->tiles[node]));
    visit(from, end);
  };
  std::size_t steps = 0;
  for_each_leg([&](Point a, Point b) { steps += open_steps(a, b, map.diagonal); });
  if (steps < path.size()) {
    Cell* first = path.data() + steps;
    for_each_leg([&](Point a, Point b) {
      first -= open_steps(a, b, map.diagonal);
      *first = cell_at(map.floor.size(), a);
      Leg(a, b, map.diagonal).write(first + 1, map.floor.size().width);
    });
  }
  return {octile_length(best_, steps), steps + 1};
}

std::optional<Route> LandmarkSearch::route(Point from, Point to, std::span<Cell> path) {
  const JumpMap& map = *graph_->map;
  goal_ = to;
  last_ = no_node;
  best_ = open_weight(from, to, map.diagonal);
  if (is_leg_open(map, from, to)) return finish(from, path);

  for (const NodeId node : touched_) nodes_[node] = {};
  for (const NodeId node : last_corners_) nodes_[node] = {};
  touched_.clear();
  waiting_.clear();
  best_ = unreached;
  choose_landmarks(visible_subgoals(from, first_corners_), visible_subgoals(to, last_corners_));
  for (const NodeId node : last_corners_) nodes_[node].sees_goal = true;
  for (const NodeId node : first_corners_)
    reach(node, no_node, open_weight(from, graph_->tiles[node], map.diagonal), ~0U);
  search();
  if (best_ == unreached) return std::nullopt;
  return finish(from, path);
}

}  // namespace hedgerow
