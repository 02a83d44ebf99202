#pragma once

// Conversions between cells and a lattice of tiles. A lattice is a grid with a wall at every even
// column of every even row. Its cells are the tiles at odd columns of odd rows, and the tiles
// between them are passages.

#include <span>

#include "base/bits.hpp"
#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"
#include "model/access.hpp"

namespace hedgerow {

inline void copy_cost(const Costs& from, Cell source, Costs& to, Cell target) {
  from.is_mud(source) ? to.set_mud(target) : to.set(target, from.at(source));
}

[[nodiscard]] bool is_lattice(const Grid& grid);

/// Returns the passages between the cells of a lattice. `cells` is at most half its size.
[[nodiscard]] SquarePassages lattice_passages(const Grid& grid, Size cells);

/// Writes the row of tiles that lies north of a row of cells.
void wall_row_to_tiles(std::span<const Word> north_open, std::span<Word> tiles);
/// Writes the row of tiles that runs through a row of `width` cells.
void cell_row_to_tiles(std::span<const Word> west_open, int width, std::span<Word> tiles);

/// Returns the cells that a path through a lattice visits.
[[nodiscard]] Path path_in_cells(const Path& path, Size tiles, Size cells);

}  // namespace hedgerow
