#pragma once

// Decides whether a grid that Hedgerow writes as text will read back the same. Text has no header,
// so an unusual grid can look like a different one. For example, a blank margin looks like an
// indent, and walls that all come in pairs look like two columns for each tile.

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Whether the grid has only one reading when it is written as `text`, `spaced`, `blocks` or `csv`.
/// `dots` has the tiles of the path, and is empty if there is no path. `is_named` says that the
/// reader is told the format.
[[nodiscard]] bool round_trips(const Grid& grid, const BitRows& dots, Format format,
                               bool is_named = false);

template <Format F>
[[nodiscard]] bool round_trips_as(const Grid& grid, const BitRows& dots) {
  return round_trips(grid, dots, F);
}

/// Whether the grid is unambiguous with 1 for wall and 0 for floor. If not, `csv` uses '#' and '.'.
[[nodiscard]] bool ones_are_clearly_wall(const Grid& grid);

}  // namespace hedgerow
