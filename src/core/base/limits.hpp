#pragma once

// The largest sizes of grids and mazes.

#include <cstdint>

#include "hedgerow/grid.hpp"

namespace hedgerow {

inline constexpr std::uint64_t max_side = 100'000'000;
/// Tiles are counted as they are stored, with each row rounded up to whole words. This limit keeps
/// every index within 31 bits.
inline constexpr std::uint64_t max_tiles = std::uint64_t{1} << 31;
/// A maze that is not plain keeps tables of neighbours. They take about 120 bytes for each cell
/// while the maze is generated.
inline constexpr std::uint64_t max_mesh_cells = 50'000'000;
inline constexpr std::uint64_t max_mesh_side = 1'000'000;

/// Returns the size of a grid of tiles. Throws if a side is 0 or the grid is too large.
Size checked_grid_size(std::uint64_t width, std::uint64_t height);

/// Returns the size of a plain maze. Throws if a side is 0 or its tiles would not fit in a grid.
Size checked_maze_size(std::uint64_t width, std::uint64_t height);

}  // namespace hedgerow
