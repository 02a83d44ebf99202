#pragma once

#include <algorithm>
#include <functional>
#include <queue>

#include "base/random.hpp"
#include "generate/puzzle/room_graph.hpp"

namespace hedgerow {

/// The way from the start to the goal with the least sum of `cost(wall)`, where 0 bars a wall.
/// There must be one.
template <class Cost>
[[nodiscard]] Carving cheapest_route(const RoomGraph& graph, Cost cost) {
  std::vector<std::uint64_t> best(graph.size(), UINT64_MAX);
  Carving came_by(graph.size());
  using Entry = std::pair<std::uint64_t, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  for (waiting.emplace(best[graph.start()] = 0, graph.start());
       waiting.top().second != graph.goal();) {
    const auto [so_far, room] = waiting.top();
    waiting.pop();
    if (so_far != best[room]) continue;
    for (const RoomGraph::Wall& wall : graph.walls(room)) {
      const std::uint64_t step = cost(wall);
      if (step == 0 || so_far + step >= best[wall.to]) continue;
      came_by[wall.to] = &wall;
      waiting.emplace(best[wall.to] = so_far + step, wall.to);
    }
  }
  Carving route;
  for (Cell room = graph.goal(); room != graph.start(); room = came_by[room]->from)
    route.push_back(came_by[room]);
  std::ranges::reverse(route);
  return route;
}

/// A way from the start to the goal that wanders over the whole maze, leaves room beside itself for
/// branches, and keeps off the border. Its bends are about `district_rooms` large, and it
/// wriggles between them more as `roughness` rises to about 16.
[[nodiscard]] Carving wandering_route(const RoomGraph& graph, Cell district_rooms,
                                      std::uint32_t roughness, Random& random);

}  // namespace hedgerow
