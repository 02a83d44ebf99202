#pragma once

// Text has no header, so an odd grid can look like another: a blank margin like an indent, say, or
// walls that all come in pairs like two columns to a tile.

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Whether the grid, written as `text`, `spaced`, `blocks` or `csv`, can be nothing else. `dots`
/// has the path, and is empty if there is none.
[[nodiscard]] bool round_trips(const Grid& grid, const BitRows& dots, Format format);

template <Format F>
[[nodiscard]] bool round_trips_as(const Grid& grid, const BitRows& dots) {
  return round_trips(grid, dots, F);
}

/// Whether 1 for wall and 0 for floor leaves no doubt. If not, `csv` has '#' and '.'.
[[nodiscard]] bool ones_are_clearly_wall(const Grid& grid);

}  // namespace hedgerow
