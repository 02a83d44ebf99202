#pragma once

#include <span>

#include "draw/plan.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// In a maze with crossings, how far in from a cell's sides its corridor's edges are.
inline constexpr double weave_inset = 0.16;

/// Thin walls: each closed side once, in long strokes.
[[nodiscard]] Figure wall_lines(const Plan& plan);

/// The outline of all the cells, holes and all.
[[nodiscard]] Figure silhouette(const Plan& plan);
/// The middle of every corridor.
[[nodiscard]] Figure corridor_lines(const Plan& plan);
/// One cell's share of that.
void add_corridors_of(const Plan& plan, Cell cell, Figure& figure);
/// The two edges of the way over each crossing, `half_width` from its middle.
[[nodiscard]] Figure bridge_rails(const Plan& plan, double half_width);

/// A smooth line along a path, in and out through any doors. It breaks under bridges and at stairs.
[[nodiscard]] Figure solution_line(const Plan& plan, const Path& path);

}  // namespace hedgerow
