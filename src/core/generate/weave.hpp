#pragma once

#include <vector>

#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "hedgerow/watch.hpp"

namespace hedgerow {

/// Tries `share` of a square layout's inner cells as crossings, in random order. It keeps those
/// that touch no other and whose two passages close no loop.
[[nodiscard]] std::vector<Crossing> place_crossings(const Layout& layout, double share,
                                                    Random random);

/// Opens the way over and the way under each crossing.
void open_crossings(Maze& maze, const Watcher& watcher);

}  // namespace hedgerow
