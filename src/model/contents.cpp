#include "model/contents.hpp"

#include <algorithm>
#include <utility>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

template <class Board, class Holds>
void check_ends_and_costs(const Board& board, std::uint64_t id_count, Holds holds) {
  const auto check_end = [&](std::string_view role, Cell cell) {
    if (!holds(cell))
      throw usage_error("the ", role, ", id ", cell, ", is not in this maze; move it");
  };
  if (board.ends.start) check_end("start", *board.ends.start);
  for (const Cell goal : board.ends.goals) check_end("goal", goal);
  if (board.costs.bound() > id_count) {
    throw usage_error("a cost is set for id ", board.costs.bound() - 1,
                      ", which is not in this maze; use ids below ", id_count);
  }
}

Error foreign_path() {
  return usage_error(
      "the solution's path does not run through this maze; solve the maze that is to be written");
}

}  // namespace

void check_contents(const Grid& grid, const Path& path) {
  const auto holds = [area = grid.size().area()](Cell tile) { return tile < area; };
  check_ends_and_costs(grid, grid.size().area(), holds);
  if (path.empty()) return;
  if (path.front() != grid.ends.start || !std::ranges::all_of(path, holds)) throw foreign_path();
}

void check_contents(const Maze& maze, const Path& path) {
  check_ends_and_costs(maze, maze.id_count(), [&](Cell cell) { return maze.contains(cell); });
  if (path.empty()) return;
  if (path.front() != maze.ends.start) throw foreign_path();
  Cell before = no_cell;
  for (const Cell cell : path) {
    const Cell from = std::exchange(before, cell);
    if (from == no_cell) continue;
    const auto side = maze.side_towards(from, cell);
    if (!side || !maze.is_open(from, *side)) throw foreign_path();
  }
}

}  // namespace hedgerow
