#pragma once

#include <algorithm>
#include <functional>
#include <queue>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "hedgerow/maze.hpp"

namespace hedgerow {

/// The rooms of a maze that has its ends but is not carved yet. See RoomNumbers for what a room is.
class RoomGraph {
 public:
  explicit RoomGraph(const Maze& maze);

  /// A wall that could be opened, as seen from one room.
  struct Wall {
    Cell from;
    Cell to;
    Cell cell;  ///< The wall is on `side` of this cell of the maze.
    int side;
  };

  [[nodiscard]] Cell size() const { return static_cast<Cell>(rooms_.size()); }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell goal() const { return goal_; }
  [[nodiscard]] std::span<const Wall> walls(Cell room) const {
    return std::span(walls_).subspan(first_wall_[room], first_wall_[room + 1] - first_wall_[room]);
  }
  [[nodiscard]] bool is_on_border(Cell room) const { return rooms_[room].is_on_border; }
  /// Whether a step between two rooms reduces the straight-line distance to the start, or the goal.
  [[nodiscard]] bool approaches_start(Cell from, Cell to) const {
    return rooms_[to].from_start < rooms_[from].from_start;
  }
  [[nodiscard]] bool approaches_goal(Cell from, Cell to) const {
    return rooms_[to].from_goal < rooms_[from].from_goal;
  }

 private:
  struct Room {
    std::int64_t from_start;  ///< Both are squared straight-line distances.
    std::int64_t from_goal;
    bool is_on_border;
  };

  std::vector<Room> rooms_;
  std::vector<Wall> walls_;
  std::vector<std::size_t> first_wall_;
  Cell start_ = 0;
  Cell goal_ = 0;
};

/// Walls to open, in order. Each leads from a room that has been reached to one that has not.
using Carving = std::vector<const RoomGraph::Wall*>;

/// Returns the route from the start to the goal with the lowest sum of `cost(wall)`. A cost of 0
/// forbids a wall. A route must exist.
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

}  // namespace hedgerow
