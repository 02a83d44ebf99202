#include "generate/puzzle/room_graph.hpp"

#include <algorithm>
#include <numeric>

#include "generate/carving_graph.hpp"
#include "model/mesh.hpp"

namespace hedgerow {

RoomGraph::RoomGraph(const Maze& maze) {
  const Cell start = maze.ends.start.value_or(0);
  const Cell goal = maze.ends.goals.front();
  const auto distance_squared = [&](Cell a, Cell b) {
    const std::int64_t climb = (maze.center(a).floor - maze.center(b).floor) * FixedPoint::unit;
    return squared_distance(center_of(maze, a), center_of(maze, b)) + climb * climb;
  };
  const Boundary boundary(maze);
  const auto [room_of, first_cell] = RoomNumbers(maze);
  rooms_.reserve(first_cell.size());
  for (const Cell cell : first_cell)
    rooms_.push_back(
        {distance_squared(cell, start), distance_squared(cell, goal), boundary.touches(cell)});
  start_ = room_of[start];
  goal_ = room_of[goal];

  first_wall_.resize(rooms_.size() + 1);
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; side < maze.sides(cell); ++side) {
      const Cell next = maze.across(cell, side);
      if (next == no_cell || room_of[next] == room_of[cell]) continue;
      walls_.push_back({room_of[cell], room_of[next], cell, side});
      ++first_wall_[room_of[cell] + 1];
    }
  }
  std::ranges::stable_sort(walls_, {}, &Wall::from);
  std::partial_sum(first_wall_.begin(), first_wall_.end(), first_wall_.begin());
}

}  // namespace hedgerow
