#pragma once

// What is done to a maze after it is carved.

#include <cstdint>

#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "hedgerow/watch.hpp"

namespace hedgerow {

inline void open_passage(Maze& maze, Cell cell, int side, const Watcher& watcher) {
  maze.set_open(cell, side, true);
  if (watcher) watcher({Event::Kind::carve, maze.across(cell, side), cell});
}

/// Opens exactly `count` more inner walls. Throws if there are not that many.
void add_loops(Maze& maze, std::uint32_t count, Random random, const Watcher& watcher);

/// Opens each inner wall with that chance.
void percolate(Maze& maze, double chance, Random random, const Watcher& watcher);

/// Removes `share` of the dead ends, as far as they have a wall to open.
void braid(Maze& maze, double share, Random random, const Watcher& watcher);

}  // namespace hedgerow
