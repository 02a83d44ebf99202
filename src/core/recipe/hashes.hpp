#pragma once

#include <cstdint>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// A hash of a maze's walls that every turned or mirrored copy of them shares, in any layout. It
/// places the maze in a split, so it must never change.
[[nodiscard]] std::uint64_t canonical_walls_hash(const Maze& maze);

}  // namespace hedgerow
