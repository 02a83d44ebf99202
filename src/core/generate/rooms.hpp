#pragma once

#include "base/random.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

/// How many of the smallest rooms fit, a cell apart.
[[nodiscard]] std::uint64_t max_rooms(Size cells, Size smallest);

/// Opens every wall inside the recipe's rooms, which must fit its plain maze, and leaves each a few
/// doors.
void add_rooms(Maze& maze, const Recipe& recipe, Random random, const Watcher& watcher);

}  // namespace hedgerow
