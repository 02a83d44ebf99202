#pragma once

// Questions that front ends ask about a puzzle, whether it has tiles or cells.

#include <vector>

#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// Returns the kind and size of the layout. The result has no mask or stairs, and has one crossing
/// if the maze has any. A grid counts as a plain maze with a cell for each tile.
[[nodiscard]] Layout layout_of(const Puzzle& puzzle);
/// Returns the bottom right corner of a floor. Its `floor` is the number of floors.
[[nodiscard]] Location extent_of(const Layout& layout);
/// Returns false for a wall, a masked cell, or an id that is out of range.
[[nodiscard]] bool can_stand_on(const Puzzle& puzzle, Cell cell);
[[nodiscard]] std::vector<Cell> neighbors_of(const Puzzle& puzzle, Cell cell, bool open_only);
/// Returns the tiles that are one step from a floor tile, clockwise from the north. No step cuts a
/// corner. Throws for a maze of cells.
[[nodiscard]] std::vector<Cell> neighbors_with_diagonals(const Puzzle& puzzle, Cell tile);

}  // namespace hedgerow
