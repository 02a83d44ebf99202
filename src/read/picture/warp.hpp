#pragma once

#include <optional>

#include "read/picture/perspective.hpp"

namespace hedgerow::picture {

/// From the pixels of a flat, upright view of the maze to those of its plan.
struct Warp {
  Perspective view;
  Size size;   ///< Of the flat view.
  Vec corner;  ///< Its first pixel, from the centre.
  /// What a curled page or a lens adds, at points `spacing` apart. Empty for none.
  Raster<Vec> bends{};
  double spacing = 1;

  [[nodiscard]] Vec to_plan(Vec flat) const;
};

/// Nothing unless most of the walls run in two directions.
[[nodiscard]] std::optional<Warp> find_warp(const Plan& plan);

/// One of the plan's masks, in the flat view.
[[nodiscard]] Mask flattened(const Mask& mask, const Warp& warp);

}  // namespace hedgerow::picture
