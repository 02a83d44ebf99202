#pragma once

// The walls and the solution of a maze as lines, for drawings and for solid models.

#include "draw/paper_layout.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// In a maze with crossings, the distance from the side of a cell to the edge of its corridor.
inline constexpr double weave_inset = 0.16;

/// Every wall of a maze, drawn once, in long strokes.
struct WallLines {
  Figure inner{};    ///< All the walls that are not in `outline`.
  Figure outline{};  ///< The outer wall, but only if the cells were fitted to an outline.
  Figure fillets{};  ///< Small filled shapes that round the inside of each corner.
};

/// If `fillet_width` is above 0, the result has fillets for walls of that width.
[[nodiscard]] WallLines wall_lines(const PaperLayout& paper, double fillet_width);

/// Returns a smooth line along a path, which enters and leaves through any openings. The line has
/// gaps under bridges and at stairs.
[[nodiscard]] Figure solution_line(const PaperLayout& paper, const Path& path);

}  // namespace hedgerow
