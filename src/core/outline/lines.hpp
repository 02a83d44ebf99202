#pragma once

// Measuring and simplifying lines of fixed points.

#include <span>

#include "model/fixed_point.hpp"

namespace hedgerow {

/// Closed lines, whose first point is not repeated at the end. A point is inside if an odd number
/// of them surround it.
using Loops = std::vector<Polyline>;

/// A bounding box.
struct Bounds {
  FixedPoint low{INT64_MAX, INT64_MAX};
  FixedPoint high{INT64_MIN, INT64_MIN};

  void include(std::span<const FixedPoint> points);
  [[nodiscard]] FixedPoint extent() const { return high - low; }
};

[[nodiscard]] Bounds bounds_of(const Loops& loops);

/// Moves the loops so that their bounding box begins at 0,0, and scales it to that size.
[[nodiscard]] Loops scaled(Loops loops, std::int64_t longer_side);

/// Calls `visit(from, to)` for each straight segment.
template <class Visit>
void for_each_segment(const Loops& loops, Visit visit) {
  for (const Polyline& loop : loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) visit(loop[i], loop[(i + 1) % loop.size()]);
  }
}

/// Returns a vector scaled to `length`. A zero vector stays zero.
[[nodiscard]] FixedPoint with_length(FixedPoint direction, std::int64_t length);

/// Returns the cosine of the angle between two vectors, in hundredths.
[[nodiscard]] std::int64_t cosine_percent(FixedPoint a, FixedPoint b);

[[nodiscard]] std::int64_t distance_to_segment(FixedPoint point, FixedPoint from, FixedPoint to);
[[nodiscard]] std::int64_t distance_to_line(FixedPoint point, std::span<const FixedPoint> line);

/// Returns the line with only its ends and the points that it needs to stay within `tolerance` of
/// the original (Douglas and Peucker, 1973).
[[nodiscard]] Polyline simplified(std::span<const FixedPoint> line, std::int64_t tolerance);

}  // namespace hedgerow
