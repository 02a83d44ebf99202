#pragma once

#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "model/passages.hpp"

namespace hedgerow {

/// Makes `share` of the cells muddy, the start and the one goal apart.
inline void add_mud(Maze& maze, double share, Random random) {
  const Cell candidates = count_cells(maze) - 2;
  Sampler sampler(random, share_of(share, candidates), candidates);
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const bool is_end = cell == maze.ends.start || cell == maze.ends.goals.front();
    if (maze.contains(cell) && !is_end && sampler.take()) maze.costs.set_mud(cell);
  }
}

}  // namespace hedgerow
