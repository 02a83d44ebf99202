#pragma once

// Scores the evidence for and against a reading, in points. docs/formats.md explains each kind.

#include "hedgerow/io.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {

/// All the weights. The usual meanings of single symbols are in priors.cpp, on the same scale.
namespace weight {

// Evidence from the symbols.
inline constexpr double dialect = 14;
inline constexpr double dark_walls = 4;  ///< Used for pictures.
inline constexpr double item_as_wall = -4;
inline constexpr double stray_symbol_as_wall = -1.5;
inline constexpr double strokes_together = 3;
inline constexpr double drawn_path = 6;
inline constexpr double unexplained_floor = -12;  ///< Scaled by its share of the grid.
inline constexpr double zero_and_one_both_floor = -6;
inline constexpr double not_a_maze = -40;

// Evidence from the shape of the floor. Each weight is scaled by how far it is true.
inline constexpr double closed_network = 8;
inline constexpr double connected_floor = 4;
inline constexpr double scarce_floor = -4;
/// In a tiny matrix with letters, the evidence from the floor and the ends is scaled by this.
inline constexpr double tiny_matrix_confidence = 0.15;

// Evidence from the ends.
inline constexpr double solvable = 4;
inline constexpr double end_touches_no_floor = -4;
inline constexpr double ends_coincide = -6;
inline constexpr double missing_end = -2;
inline constexpr double ends_in_openings = 2.5;
inline constexpr double ends_in_corners = 3;
inline constexpr double open_field_with_a_blocked_corner = -2.5;
inline constexpr double start_in_the_corner = 1;
/// The file has a size line above packed digits, with 1 in both corners, and 1 is read as floor.
inline constexpr double has_online_judge_layout = 5;
/// The matrix has 0 in both corners and some 1s on the edge, and 1 is read as wall.
inline constexpr double has_tutorial_layout = 1.5;
/// A symbol that is rarely floor goes all around the edge, and is read as floor.
inline constexpr double outer_wall_as_floor = -5;
inline constexpr double given_end_in_a_wall = -5.5;

// Evidence from marks.
inline constexpr double lone_mark = 2;
inline constexpr double two_lone_marks = 2;
inline constexpr double marks_side_by_side = -9;  ///< Only if another symbol could be an end.
inline constexpr double repeated_mark = -1;
inline constexpr double lower_case_mark = -0.5;
inline constexpr double two_arrows = 8;
inline constexpr double twin_marks = 3;

// Evidence from ends that are given as numbers.
inline constexpr double numbered_end = 3.5;
inline constexpr double order_of_the_size_line = 2;
inline constexpr double row_before_column = 0.75;
inline constexpr double counted_from_zero = 0.5;
inline constexpr double named_and_from_zero = 3.25;  ///< Programs count from 0.
inline constexpr double numbered_end_on_the_edge = 1.5;

}  // namespace weight

/// A reading that is this close to the best one is plausible.
inline constexpr double doubt_margin_points = 3.5;
/// Two choices of wall that are this close are tied.
inline constexpr double tie_margin_points = 0.2;

/// The evidence that the shape of the floor gives.
struct FloorEvidence {
  /// From 0 to 1: how nearly the floor is one connected network that fills a closed outer wall.
  double closed_network_share;
  double points;
};

[[nodiscard]] FloorEvidence floor_evidence(const BitRows& floor);
[[nodiscard]] inline double weigh_floor(const BitRows& floor) {
  return floor_evidence(floor).points;
}

/// Returns a factor from 0 to 1 for the evidence that a path exists. A short path between unmarked
/// ends is weak evidence.
[[nodiscard]] double path_confidence(const Reading& reading, std::size_t steps);

/// Returns the points for where the ends are, whether or not a path joins them.
[[nodiscard]] double weigh_ends(const Grid& grid, const ReadAs& as);

}  // namespace hedgerow
