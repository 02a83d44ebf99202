#pragma once

// What speaks for a reading and against it, in points. docs/formats.md explains each.

#include "hedgerow/io.hpp"

namespace hedgerow {

/// The one table of weights. What single symbols usually mean is in habits.cpp, on the same scale.
namespace weight {

// Of the symbols.
inline constexpr double dialect = 14;
inline constexpr double dark_walls = 4;  ///< In a picture.
inline constexpr double item_as_wall = -4;
inline constexpr double stray_symbol_as_wall = -1.5;
inline constexpr double strokes_together = 3;
inline constexpr double drawn_path = 6;
inline constexpr double unexplained_floor = -12;  ///< If it were the whole grid.
inline constexpr double zero_and_one_both_floor = -6;
inline constexpr double not_a_maze = -40;

// Of the floor. Each counts in part where it is partly true.
inline constexpr double closed_round_a_network = 8;
inline constexpr double connected_floor = 4;
inline constexpr double scarce_floor = -4;
/// The share of all this, and of the ends' evidence, that counts in a tiny matrix with letters.
inline constexpr double trust_in_a_tiny_matrix = 0.15;

// Of the ends.
inline constexpr double way_through = 4;
inline constexpr double end_touches_no_floor = -4;
inline constexpr double ends_coincide = -6;
inline constexpr double missing_end = -2;
inline constexpr double ends_in_openings = 2.5;
inline constexpr double ends_in_corners = 3;
inline constexpr double open_field_with_a_blocked_corner = -2.5;
inline constexpr double start_in_the_corner = 1;
/// A size line over packed digits, with 1 in both corners, where 1 is taken for floor.
inline constexpr double laid_out_as_by_a_judge = 5;
/// 0 in both corners and some 1s on the edge, where 1 is taken for wall.
inline constexpr double laid_out_as_in_a_tutorial = 1.5;
/// All round the edge is a symbol that is seldom floor.
inline constexpr double outer_wall_as_floor = -5;
inline constexpr double given_end_in_a_wall = -5.5;

// Of marks.
inline constexpr double lone_mark = 2;
inline constexpr double two_lone_marks = 2;
inline constexpr double marks_side_by_side = -9;  ///< Where another could be an end.
inline constexpr double repeated_mark = -1;
inline constexpr double lower_case_mark = -0.5;
inline constexpr double two_arrows = 8;
inline constexpr double twin_marks = 3;

// Of ends given as numbers.
inline constexpr double numbered_end = 3.5;
inline constexpr double order_of_the_size_line = 2;
inline constexpr double row_before_column = 0.75;
inline constexpr double counted_from_zero = 0.5;
inline constexpr double named_and_from_zero = 3.25;  ///< Programs count from 0.
inline constexpr double numbered_end_on_the_edge = 1.5;

}  // namespace weight

/// A reading this close to the best is plausible.
inline constexpr double doubt_margin_points = 3.5;
/// Two choices of wall this close are level.
inline constexpr double level_margin_points = 0.2;

/// The share of the outermost tiles that are wall, from 0 to 1.
[[nodiscard]] double border_wall_share(const BitRows& floor);

/// Whether a maze with that share has an outer wall, openings apart.
[[nodiscard]] bool is_closed(double border_wall_share);

/// Whether floor runs all round an outer wall that is whole but for its openings.
[[nodiscard]] bool is_closed_within_a_margin(const BitRows& floor);

/// From 0 to 1: how far the border is closed, round floor that fills it and hangs together.
[[nodiscard]] double closed_network_share(const BitRows& floor);

/// Points for the shape of the floor.
[[nodiscard]] double weigh_floor(const BitRows& floor);

/// From 0 to 1. Between ends that nothing marks, a short way says little.
[[nodiscard]] double trust_in_a_way(const Reading& reading, std::size_t steps);

/// Points for where the ends lie, apart from any way between them.
[[nodiscard]] double weigh_ends(const Grid& grid, const ReadAs& as);

}  // namespace hedgerow
