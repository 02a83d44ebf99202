#pragma once

#include "outline/field.hpp"

namespace hedgerow {

/// The ground that a maze covers: an outline's inside, mended so that corridors can fill it.
/// Specks and pinholes are gone, thin parts are widened, and separate pieces are joined.
struct Region {
  /// The loops are in fixed points, anywhere. Nothing is left thinner than twice `half_width`, but
  /// for points that taper.
  Region(Loops loops, int half_width);

  [[nodiscard]] int depth_at(FixedPoint point) const { return depth.at(pixel_at(point), -1); }
  [[nodiscard]] bool is_empty() const;

  /// How far inside each pixel is. It is above 0 inside, and not outside.
  Field depth;
  /// The outline's own sharp corners, which pixels would round off.
  Polyline corners;
  /// The middle of the line that the outline stands on. Rows of cells stand on it.
  FixedPoint foot;
};

/// Raises the field to the depth of a stroke with round ends, wherever that is more.
void add_stroke(Field& depth, FixedPoint from, FixedPoint to, int half_width);

/// Joins all the parts that are deeper than `half_width` by the shortest corridors, with a liking
/// for level and upright ones on the rows and columns that stand on `foot`.
void add_bridges(Field& depth, int half_width, FixedPoint foot);

}  // namespace hedgerow
