#pragma once

#include <cstdint>

#include "hedgerow/grid.hpp"

namespace hedgerow {

inline constexpr std::uint64_t max_side = 100'000'000;
/// Counted as stored, with each row rounded up to whole words. It keeps every index in 31 bits.
inline constexpr std::uint64_t max_tiles = std::uint64_t{1} << 31;
/// Any maze but a plain one keeps tables of neighbours, about 120 bytes a cell while it is made.
inline constexpr std::uint64_t max_mesh_cells = 50'000'000;
inline constexpr std::uint64_t max_mesh_side = 1'000'000;

/// The size of a grid of tiles. Throws if a side is 0 or a limit is passed.
Size checked_grid_size(std::uint64_t width, std::uint64_t height);

/// The size of a plain maze, whose tiles must fit a grid.
Size checked_maze_size(std::uint64_t width, std::uint64_t height);

}  // namespace hedgerow
