#pragma once

// Page sizes, and how a drawing is placed on its page for `svg`, `png` and `pdf` output.

#include <functional>

#include "draw/scene.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

inline constexpr double points_per_inch = 72;
/// Smaller cells are too fine to solve with a pencil.
inline constexpr double min_pencil_cell_mm = 3;

/// Throws unless each side is from `min_side_mm` to 5,000 mm.
void check_page(PageSize page, double min_side_mm);

[[nodiscard]] Vec in_points(PageSize page);

/// Returns the largest scale at which `size` fits in `room`.
[[nodiscard]] double scale_to_fit(Vec size, Vec room);

using Drawer = std::function<Scene(const DrawOptions&)>;

/// Calls `draw`, and scales the result to fill the page if the options have one. If `may_turn` is
/// true, a wide drawing turns the page to landscape.
[[nodiscard]] Scene draw_on_page(const Drawer& draw, const WriteOptions& options, bool may_turn);

/// Draws a puzzle at its real size, or so that it fills the page if the options have one.
[[nodiscard]] Scene scene_of(const Puzzle& puzzle, const Solution* solution,
                             const WriteOptions& options);

/// Returns an empty scene of the size that scene_of() would give a maze with this layout, not
/// counting any legend. Throws as scene_of() would.
[[nodiscard]] Scene blank_scene(const Layout& layout, const WriteOptions& options);

/// Returns the width of a cell as it would be printed, in millimetres.
[[nodiscard]] double cell_size_on_page(const Layout& layout, const WriteOptions& options);

}  // namespace hedgerow
