#pragma once

// Scores the evidence for and against a reading, in points. docs/formats.md explains each kind.

#include "hedgerow/io.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {

/// All the weights, which are log odds. The usual meanings of single symbols are in priors.cpp, on
/// the same scale. docs/formats.md says how they were fitted.
namespace weight {

// Evidence from the symbols.
inline constexpr double dark_walls = 4;  ///< Used for pictures.
inline constexpr double scattered_symbol_as_wall = -3.5;
inline constexpr double strokes_together = 3;
inline constexpr double drawn_path = 6;
inline constexpr double left_over_symbol = -1;
inline constexpr double left_over_tiles = -11.75;  ///< Scaled by their share of the grid.
inline constexpr double ones_among_letters = 2.5;  ///< In a matrix with letters, 1 is the wall.
inline constexpr double unexplained = -4.25;       ///< The reading does not account for the file.
inline constexpr double against_the_legend = -6;
inline constexpr double not_a_maze = -40;

// Evidence from the shape of the floor. Each weight is scaled by how far it is true.
inline constexpr double closed_network = 8;
inline constexpr double connected_floor = 5.25;
/// In a tiny matrix with letters, the evidence from the floor and the ends is scaled by this.
inline constexpr double tiny_matrix_confidence = 0.15;

// Evidence from the ends.
inline constexpr double solvable = 1.5;
inline constexpr double solvable_between_marks = 1.75;  ///< This is added to the weight above.
inline constexpr double end_touches_no_floor = -6.5;
inline constexpr double ends_in_reading_order = 0.1;
inline constexpr double missing_end = -3;
inline constexpr double ends_in_openings = 4;
inline constexpr double ends_in_corners = 2;
inline constexpr double open_field_with_a_blocked_corner = -3.25;
/// The file has a size line above packed digits, with 1 in both corners, and 1 is read as floor.
inline constexpr double has_online_judge_layout = 6.75;
/// The matrix has 0 in both corners and some 1s on the edge, and 1 is read as wall.
inline constexpr double has_tutorial_layout = 3;
/// A symbol that is rarely floor goes all around the edge, and is read as floor.
inline constexpr double outer_wall_as_floor = -6.5;
inline constexpr double given_end_in_a_wall = -5.5;

// Evidence from marks.
inline constexpr double lone_mark = 2;
inline constexpr double two_lone_marks = 2.5;
inline constexpr double mark_overruled = -8;
inline constexpr double repeated_mark = -1.5;
inline constexpr double lower_case_mark = -1;
inline constexpr double two_arrows = 8;
inline constexpr double twin_marks = 3;

// Evidence from ends that are given as numbers.
inline constexpr double numbered_ends = 1.5;
inline constexpr double order_of_the_size_line = 2.75;
inline constexpr double named_and_from_zero = 4.25;  ///< Programs count from 0.

}  // namespace weight

/// A reading that is this close to the best one is plausible.
inline constexpr double doubt_margin_points = 3.5;
/// The evidence that is weighed last cannot make up a larger lead than this.
inline constexpr double max_lead_points = 15;
/// Misreadings often have no way through, so the margin is wider by this if the best has none.
inline constexpr double no_way_margin_points = 3;

/// The evidence that the shape of the floor gives.
struct FloorEvidence {
  /// From 0 to 1: how nearly the floor is one connected network that fills a closed outer wall.
  double closed_network_share;
  double points;
};

[[nodiscard]] FloorEvidence floor_evidence(const BitRows& floor);

/// Whether the ends are in one place or side by side, or one of them touches no floor.
[[nodiscard]] bool has_trivial_ends(const Grid& grid);

/// Returns the points for where the ends are, whether or not a path joins them.
[[nodiscard]] double weigh_ends(const Grid& grid, const ReadAs& as);

}  // namespace hedgerow
