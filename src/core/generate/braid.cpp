#include <vector>

#include "generate/openings.hpp"
#include "model/passages.hpp"

namespace hedgerow {

void braid(Maze& maze, double share, Random random, const Watcher& watcher) {
  const auto is_dead_end = [&](Cell cell) { return open_sides(maze, cell) == 1; };
  std::vector<Cell> dead_ends;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (is_dead_end(cell)) dead_ends.push_back(cell);
  }
  random.shuffle(dead_ends);

  std::int64_t left = share_of(share, static_cast<std::uint32_t>(dead_ends.size()));
  std::vector<int> walls;
  std::vector<int> preferred;
  for (const Cell cell : dead_ends) {
    if (left <= 0) break;
    if (!is_dead_end(cell)) continue;
    walls.clear();
    preferred.clear();
    for (int side = 0; side < maze.sides(cell); ++side) {
      const Cell next = maze.across(cell, side);
      if (next == no_cell || maze.is_open(cell, side)) continue;
      walls.push_back(side);
      // A wall between two dead ends mends both, which is one too many at the very last.
      if (is_dead_end(next) == (left > 1)) preferred.push_back(side);
    }
    if (walls.empty()) continue;
    const std::vector<int>& choices = preferred.empty() ? walls : preferred;
    const int side = choices[random.below(static_cast<std::uint32_t>(choices.size()))];
    left -= is_dead_end(maze.across(cell, side)) ? 2 : 1;
    open_passage(maze, cell, side, watcher);
  }
}

}  // namespace hedgerow
