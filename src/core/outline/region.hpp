#pragma once

#include "model/geometry.hpp"
#include "outline/field.hpp"

namespace hedgerow {

/// The area that a maze covers. It is the inside of an outline, repaired so that corridors can fill
/// it: specks and pinholes are removed, thin parts are widened, and separate pieces are joined.
struct Region {
  /// The loops are in fixed-point units, at any position. No part is left thinner than twice
  /// `half_width`, except for tapering points.
  Region(Loops loops, int half_width);

  [[nodiscard]] int depth_at(FixedPoint point) const { return depth.at(pixel_at(point), -1); }
  [[nodiscard]] bool is_empty() const;

  /// How far inside the region each pixel is. It is positive inside, and 0 or less outside.
  Field depth;
  OutlineBox outline;  ///< The bounding box of the loops, before any repair.
  /// The sharp corners of the outline, which the pixels would round off.
  Polyline corners;
  /// The middle of the line that the outline stands on. Rows of cells are aligned with it.
  FixedPoint baseline_center;
};

/// Draws a stroke with round ends. Each pixel keeps the larger of its depth and the stroke's.
void add_stroke(Field& depth, FixedPoint from, FixedPoint to, int half_width);

}  // namespace hedgerow
