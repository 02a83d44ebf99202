#pragma once

// Symbols and colours that drawings of mazes and of grids share. A cell is about 1 unit wide.

#include <functional>
#include <string_view>

#include "draw/scene.hpp"

namespace hedgerow {

inline constexpr Color default_path_color = 0xD7263D;
inline constexpr Color mud_color = 0x8B5A2B;

void add_arrow(Vec tail, Vec tip, Figure& figure);
/// If `is_half` is true, it adds only the left half.
void add_star(Vec center, double radius, Figure& figure, bool is_half = false);
/// Adds a triangle that points up or down.
void add_stair_sign(Vec center, double radius, bool up, Figure& figure);

/// Draws the floor of one cell into a figure.
using CellPainter = std::function<void(Cell, Figure&)>;

/// Draws ripples on mud, and the number on any other cell that costs more than 1. Both still show
/// in black and white, and on a plotter. If `tint` is set, it paints a background for those cells.
/// `width` is the free space in a cell.
[[nodiscard]] Group cost_group(const Costs& costs, const CellPainter& tint,
                               const std::function<Vec(Cell)>& center, double width);

/// Blends two colours. `share` is the weight of `over`, from 0 to 1.
[[nodiscard]] Color mixed(Color under, Color over, double share);

/// Returns the level of grey that a colour prints as, from 0 for black to 255 for white.
[[nodiscard]] double luma(Color color);

/// Returns whether dark text is easier to read on this colour than white text.
[[nodiscard]] bool is_light(Color color);

/// Ordinary text is narrower than the capitals that width_in_ems() allows for, by this factor.
inline constexpr double lower_case_share = 0.8;

/// Estimates the width of a line of text. The real width is seldom greater.
[[nodiscard]] double width_in_ems(std::string_view text);

}  // namespace hedgerow
