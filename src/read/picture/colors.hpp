#pragma once

#include "read/picture/plan.hpp"

namespace hedgerow::picture {

/// Each pixel's colour, against those of the floor round it and of the walls.
struct Colors {
  Grey deviation;  ///< How far it is from any blend of the two.
  Grey tone;       ///< From 0 for floor to `wall_tone` for wall, and beyond.
  int vivid = 0;   ///< A deviation that noise does not reach.

  static constexpr int wall_tone = 128;
};

/// Only the part of the plan that is `shown` lies in the picture.
[[nodiscard]] Colors compare_colors(const Image& image, const Rect& shown, const Plan& plan);

}  // namespace hedgerow::picture
