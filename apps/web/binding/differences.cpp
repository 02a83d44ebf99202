#include "differences.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "model/passages.hpp"

namespace hedgerow::web {

Differences differences_between(const Puzzle& generated, const Puzzle& edited) {
  const Maze& before = std::get<Maze>(generated.board);
  const Maze& after = std::get<Maze>(edited.board);
  std::vector<Cell> ends;
  if (after.ends != before.ends) ends = {after.ends.start.value_or(0), after.ends.goals.at(0)};
  std::vector<std::uint32_t> walls;
  std::uint32_t wall = 0;
  for_each_pair(before, [&](Cell cell, int side, Cell /*next*/) {
    if (before.is_open(cell, side) != after.is_open(cell, side)) walls.push_back(wall);
    ++wall;
  });
  std::vector<Cell> mud;
  for (Cell cell = 0; cell < before.id_count(); ++cell) {
    if (before.costs.is_mud(cell) != after.costs.is_mud(cell)) mud.push_back(cell);
  }
  return {ends, walls, mud};
}

Puzzle with_differences(const Puzzle& generated, const Differences& differences) {
  if (differences == Differences{}) return generated;
  const auto& [ends, walls, mud] = differences;
  Maze maze = std::get<Maze>(generated.board);
  std::set<std::uint32_t> unswitched(walls.begin(), walls.end());
  std::uint32_t wall = 0;
  for_each_pair(maze, [&](Cell cell, int side, Cell /*next*/) {
    if (unswitched.erase(wall++) != 0) maze.set_open(cell, side, !maze.is_open(cell, side));
  });
  const auto is_in_maze = [&](Cell cell) { return maze.contains(cell); };
  if (!unswitched.empty() || (!ends.empty() && ends.size() != 2) ||
      !std::ranges::all_of(ends, is_in_maze) || !std::ranges::all_of(mud, is_in_maze))
    throw usage_error("its edits do not fit its maze; copy the whole address again");
  if (!ends.empty()) maze.ends = {ends[0], {ends[1]}};
  for (const Cell cell : mud)
    maze.costs.is_mud(cell) ? maze.costs.set(cell, 1) : maze.costs.set_mud(cell);
  return {std::move(maze)};
}

}  // namespace hedgerow::web
