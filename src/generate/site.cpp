#include "generate/site.hpp"

#include <numeric>

#include "model/access.hpp"
#include "model/disjoint_sets.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"

namespace hedgerow {

Rooms::Rooms(const Maze& maze) {
  const Mesh& mesh = *Access::mesh(maze);
  DisjointSets joined(mesh.id_count());
  if (!maze.layout().crossings.empty()) {
    for_each_passage(maze, [&](Cell a, Cell b) { joined.unite(a, b); });
  }
  std::vector<Cell> room_of(mesh.id_count(), no_cell);
  for (Cell cell = 0; cell < mesh.id_count(); ++cell) {
    if (mesh.sides(cell) == 0) continue;
    const Cell leader = joined.find(cell);
    room_of[cell] = leader == cell ? static_cast<Cell>(first_cell.size()) : room_of[leader];
    if (leader == cell) first_cell.push_back(cell);
  }

  const auto for_each_door = [&](auto visit) {
    for (Cell cell = 0; cell < mesh.id_count(); ++cell) {
      for (int side = 0; side < mesh.sides(cell); ++side) {
        const Cell next = mesh.across(cell, side);
        if (next != no_cell && room_of[next] != room_of[cell]) {
          visit(room_of[cell], Door{room_of[next], cell, side});
        }
      }
    }
  };
  first_door.assign(first_cell.size() + 1, 0);
  for_each_door([&](Cell room, const Door&) { ++first_door[room + 1]; });
  std::partial_sum(first_door.begin(), first_door.end(), first_door.begin());
  doors.resize(first_door.back());
  std::vector<std::uint32_t> free_door = first_door;
  for_each_door([&](Cell room, const Door& door) { doors[free_door[room]++] = door; });
}

}  // namespace hedgerow
