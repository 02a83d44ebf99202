#pragma once

// Optional features of a maze: stairs, crossings, loops, rooms and mud.

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/maze.hpp"
#include "hedgerow/watch.hpp"

namespace hedgerow {

/// Opens a passage, and reports it to the watcher.
inline void open_passage(Maze& maze, Cell cell, int side, const Watcher& watcher) {
  maze.set_open(cell, side, true);
  if (watcher) watcher({Event::Kind::carve, maze.across(cell, side), cell});
}

// These features are added before the maze is carved.

/// Chooses the cells where a generator may put stairs. If every cell could have them, a third of
/// all passages would be stairs, which nobody can follow on paper. So each floor offers only a few.
[[nodiscard]] std::vector<Cell> place_stairs(const Layout& layout, Cell per_floor, Random random);

/// Tries `share` of a square layout's inner cells as crossings, in random order. It keeps each one
/// that touches no other crossing and whose two passages close no loop.
[[nodiscard]] std::vector<Crossing> place_crossings(const Layout& layout, double share,
                                                    Random random);

/// Opens the passage over and the passage under each crossing.
void open_crossings(Maze& maze, const Watcher& watcher);

// These features are added after the maze is carved.

/// Opens exactly `count` more inner walls. Throws if there are not that many.
void add_loops(Maze& maze, std::uint32_t count, Random random, const Watcher& watcher);

/// Opens each inner wall with probability `chance`.
void percolate(Maze& maze, double chance, Random random, const Watcher& watcher);

/// Removes `share` of the dead ends, or as many of them as have a wall that can be opened.
void braid(Maze& maze, double share, Random random, const Watcher& watcher);

/// Returns how many rooms of the smallest size fit, with one cell between them.
[[nodiscard]] std::uint64_t max_rooms(Size cells, Size smallest);

/// Opens every wall inside the recipe's rooms, and leaves each room a few doors. The maze must be
/// plain, and the rooms must fit in it.
void add_rooms(Maze& maze, const Recipe& recipe, Random random, const Watcher& watcher);

/// Returns the rooms that add_rooms() opens, with no doors.
[[nodiscard]] std::vector<Room> place_rooms(const Recipe& recipe, Random& random);
/// Lists the doors of each of the maze's rooms. Call it once, when no more walls will change.
void find_doors(Maze& maze);

/// Makes `share` of the cells muddy, but never the start or the goal. The maze must have one goal.
void add_mud(Maze& maze, double share, Random random);

}  // namespace hedgerow
