#pragma once

// Small drawings that mazes and grids share. A cell is about 1 across.

#include <functional>
#include <span>

#include "draw/scene.hpp"

namespace hedgerow {

inline constexpr Color usual_path_color = 0xD7263D;

void add_arrow(Vec tail, Vec tip, Figure& figure);
void add_star(Vec center, double radius, Figure& figure);
/// A triangle that points up or down.
void add_stair_sign(Vec center, double radius, bool up, Figure& figure);

/// Draws the floor of one cell into a figure.
using CellPainter = std::function<void(Cell, Figure&)>;

/// A tint under each costly cell, with dots for mud, so that it shows in black and white, and a
/// digit for any other cost. `width` is the room in a cell.
[[nodiscard]] Group cost_group(const Costs& costs, const CellPainter& tint,
                               const std::function<Vec(Cell)>& center, double width);

/// Each cell in a colour for its distance, where that is not negative. `style` is copied for each
/// colour.
[[nodiscard]] Group heat_group(std::span<const double> distances, const CellPainter& paint,
                               const Mark& style);
/// Adds the scale of colours below a scene.
void add_heat_legend(std::span<const double> distances, Color ink, Scene& scene);

}  // namespace hedgerow
