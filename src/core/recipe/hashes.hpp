#pragma once

// Hashes of mazes. The public ones are declared in hedgerow/generate.hpp.

#include <cstdint>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Returns a hash of a maze's walls that is the same for every rotated or mirrored copy, in any
/// layout. It decides which split of a data set the maze is in, so it must never change.
[[nodiscard]] std::uint64_t canonical_walls_hash(const Maze& maze);

}  // namespace hedgerow
