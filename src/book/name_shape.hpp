#pragma once

// Lays out a name as a chain of heavy letters. Each is joined only to the next, so every way from
// the first to the last passes through them all, in reading order.

#include <string>

#include "read/picture/raster.hpp"

namespace hedgerow {

struct NameShape {
  /// The number of each pixel's letter in reading order, counted from 1. A pixel may also be 0 for
  /// the outside, or `link` for a corridor between two letters.
  Raster<std::uint8_t> letters;
  int count;
  bool is_right_to_left;
  double points_per_pixel;  ///< The scale at which the shape fills its room.
  double stroke_points;     ///< The typical width of a letter's strokes at that scale.
  double cell_points;       ///< The size of the cells that the links were drawn for.

  static constexpr std::uint8_t link = 255;
};

/// `room` is in points. The cells are from `min_cell` to `max_cell` points wide, and small enough
/// for three across a stroke if that is possible. Throws if the name cannot be drawn.
[[nodiscard]] NameShape name_shape(const std::string& name, const std::string& font, Vec room,
                                   double min_cell, double max_cell);

}  // namespace hedgerow
