#pragma once

#include <cstdint>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Of a generated maze.
[[nodiscard]] std::uint64_t difficulty_in_tenths(const Maze& maze);

}  // namespace hedgerow
