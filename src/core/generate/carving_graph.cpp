#include "generate/carving_graph.hpp"

#include <numeric>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "model/access.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"

namespace hedgerow {

RoomNumbers::RoomNumbers(const Maze& maze) : room_of(maze.id_count(), no_cell) {
  const Mesh* mesh = Access::mesh(maze);
  DisjointSets joined(maze.id_count());
  if (!maze.layout().crossings.empty()) {
    for_each_passage(maze, [&](Cell a, Cell b) { joined.unite(a, b); });
  }
  for (Cell cell = 0; cell < room_of.size(); ++cell) {
    if (mesh != nullptr && mesh->sides(cell) == 0) continue;
    const Cell leader = joined.find(cell);
    room_of[cell] = leader == cell ? static_cast<Cell>(first_cell.size()) : room_of[leader];
    if (leader == cell) first_cell.push_back(cell);
  }
}

RoomWalls::RoomWalls(const Maze& maze) {
  const Mesh& mesh = *Access::mesh(maze);
  RoomNumbers numbers(maze);
  const std::vector<Cell>& room_of = numbers.room_of;
  first_cell = std::move(numbers.first_cell);

  const auto for_each_wall = [&](auto visit) {
    for (Cell cell = 0; cell < mesh.id_count(); ++cell) {
      for (int side = 0; side < mesh.sides(cell); ++side) {
        const Cell next = mesh.across(cell, side);
        if (next != no_cell && room_of[next] != room_of[cell]) {
          visit(room_of[cell], Wall{room_of[next], mesh.slot(cell, side)});
        }
      }
    }
  };
  first_wall.assign(first_cell.size() + 1, 0);
  for_each_wall([&](Cell room, const Wall&) { ++first_wall[room + 1]; });
  std::partial_sum(first_wall.begin(), first_wall.end(), first_wall.begin());
  walls.resize(first_wall.back());
  std::vector<std::uint32_t> free_wall = first_wall;
  for_each_wall([&](Cell room, const Wall& wall) { walls[free_wall[room]++] = wall; });
}

}  // namespace hedgerow
