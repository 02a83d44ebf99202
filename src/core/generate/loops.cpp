#include "base/errors.hpp"
#include "generate/openings.hpp"
#include "model/passages.hpp"

namespace hedgerow {

void add_loops(Maze& maze, std::uint32_t count, Random random, const Watcher& watcher) {
  std::uint32_t closed = 0;
  for_each_pair(maze,
                [&](Cell cell, int side, Cell) { closed += maze.is_open(cell, side) ? 0 : 1; });
  if (count > closed) {
    throw usage_error(OptionName{"loops"}, ' ', count, " is too many: this maze has ",
                      counted(closed, "inner wall"), " to open; ask for ", closed, " or fewer");
  }
  Sampler sampler(random, count, closed);
  for_each_pair(maze, [&](Cell cell, int side, Cell) {
    if (!maze.is_open(cell, side) && sampler.take()) open_passage(maze, cell, side, watcher);
  });
}

void percolate(Maze& maze, double chance, Random random, const Watcher& watcher) {
  const std::uint32_t millionths = share_of(chance, million);
  for_each_pair(maze, [&](Cell cell, int side, Cell) {
    if (random.below(million) < millionths && !maze.is_open(cell, side))
      open_passage(maze, cell, side, watcher);
  });
}

}  // namespace hedgerow
