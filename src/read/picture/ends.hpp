#pragma once

// The fifth stage: which openings and marks are the start and the goal.

#include "hedgerow/io.hpp"
#include "read/picture/network.hpp"

namespace hedgerow::picture {

struct End {
  Point at;  ///< In the network.
  EndSource source = EndSource::none;
  /// For one that was given: whether it had to be moved far, or through a wall.
  bool is_moved = false;
  std::optional<Point> aim{};  ///< Where the mark or the user put it.
};

struct FoundEnds {
  std::vector<End> pair;          ///< The start and the goal; empty if they are unclear.
  std::vector<End> runner_up;     ///< Another pair that is nearly as likely.
  std::vector<Point> candidates;  ///< Marks, and then openings.
  int marks_passed_over = 0;
  int marks_in_walls = 0;  ///< Those within the outline that no corridor reaches.
  bool is_plain = false;   ///< There was nothing else to choose from.
};

[[nodiscard]] FoundEnds find_ends(const Sketch& sketch, const Network& network,
                                  const Distances& clearance, const Widths& widths);

/// Where in the network an end is that the user put at `p`.
[[nodiscard]] End snap_end(const Sketch& sketch, const Network& network, const Widths& widths,
                           Point p);

}  // namespace hedgerow::picture
