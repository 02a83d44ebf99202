#include "generate/puzzle/route.hpp"

namespace hedgerow {
namespace {

/// Rooms grouped round random ones. The start is in district 0, and the goal in another.
struct Districts {
  Districts(const RoomGraph& graph, Cell rooms_each, Random& random) : of(graph.size(), no_cell) {
    std::vector<Cell> reached;
    const auto found = [&](Cell room) {
      if (of[room] != no_cell) return;
      of[room] = static_cast<Cell>(reached.size());
      reached.push_back(room);
    };
    found(graph.start());
    found(graph.goal());
    for (Cell i = 0; i < graph.size() / rooms_each; ++i) found(random.below(graph.size()));
    neighbors.resize(reached.size());
    for (std::size_t taken = 0; taken < reached.size(); ++taken) {
      const Cell own = of[reached[taken]];
      for (const RoomGraph::Wall& wall : graph.walls(reached[taken])) {
        if (of[wall.to] == no_cell) {
          of[wall.to] = own;
          reached.push_back(wall.to);
        } else if (of[wall.to] != own && std::ranges::count(neighbors[own], of[wall.to]) == 0) {
          neighbors[own].push_back(of[wall.to]);
        }
      }
    }
  }

  std::vector<Cell> of;
  std::vector<std::vector<Cell>> neighbors;
};

/// By district, the next on a long random way from the start's to `last`, or `no_cell` off it.
std::vector<Cell> long_tour(Districts& districts, Cell last, Random& random) {
  const std::size_t count = districts.neighbors.size();
  for (std::vector<Cell>& neighbors : districts.neighbors) random.shuffle(neighbors);
  // A depth-first search that never enters the last district, and notes the deepest beside it.
  std::vector<Cell> before(count, no_cell);
  std::size_t deepest = 0;
  before[0] = 0;
  for (std::vector<Cell> trail{0}; !trail.empty();) {
    std::vector<Cell>& untried = districts.neighbors[trail.back()];
    if (untried.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell next = untried.back();
    untried.pop_back();
    if (next == last ? trail.size() <= deepest : before[next] != no_cell) continue;
    before[next] = trail.back();
    if (next == last) {
      deepest = trail.size();
    } else {
      trail.push_back(next);
    }
  }
  std::vector<Cell> after(count, no_cell);
  for (Cell district = last; district != 0; district = before[district])
    after[before[district]] = district;
  return after;
}

}  // namespace

Carving wandering_route(const RoomGraph& graph, Cell district_rooms, std::uint32_t roughness,
                        Random& random) {
  const std::uint32_t border_cost = 1U << roughness;
  Districts districts(graph, district_rooms, random);
  const std::vector<Cell> after = long_tour(districts, districts.of[graph.goal()], random);
  return cheapest_route(graph, [&](const RoomGraph::Wall& wall) -> std::uint64_t {
    const Cell from = districts.of[wall.from];
    if (districts.of[wall.to] != from && districts.of[wall.to] != after[from]) return 0;
    return (1U << random.below(roughness)) + (graph.is_on_border(wall.to) ? border_cost : 0);
  });
}

}  // namespace hedgerow
