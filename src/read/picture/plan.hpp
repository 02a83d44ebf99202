#pragma once

// The second stage: the maze among the ink, cut out and scaled to suit its corridors.

#include <optional>

#include "read/picture/ink.hpp"

namespace hedgerow::picture {

/// In pixels of the plan.
struct Widths {
  double corridor = 0;  ///< A typical one.
  double narrow = 0;
  double wide = 0;
  double wall = 0;
};

/// Something that stands on the floor or beside the maze: a dot, a letter, an arrow, a figure.
struct Mark {
  Rect box;
  Point center;
  Rgb color;
  double area = 0;
  int vividness = 0;  ///< How far its colour is from wall and floor; 0 if it is drawn in their ink.
};

/// Where a plan lies in the picture.
struct Placement {
  Point corner;      ///< The plan's first pixel, counted in blocks.
  double block = 1;  ///< The picture's pixels to each of the plan's.

  [[nodiscard]] Vec to_picture(Vec p) const {
    return (p + to_vec(corner) + Vec{0.5, 0.5}) * block - Vec{0.5, 0.5};
  }
  [[nodiscard]] Vec to_plan(Vec p) const {
    return (p + Vec{0.5, 0.5}) * (1 / block) - to_vec(corner) - Vec{0.5, 0.5};
  }
};

/// Its rasters have a clear margin.
struct Plan {
  InkKind kind;
  Placement placement;
  Widths widths;
  Mask ink;      ///< All that could be wall.
  Mask linked;   ///< The part of it that hangs together as a maze.
  Mask colored;  ///< Pixels of neither the wall's colour nor the floor's.
  Mask marked;   ///< Those that marks cover.
  std::vector<Mark> marks;
  /// The linked ink less any figures and borders beside the maze. Empty if it has none.
  Mask core{};
  std::vector<Point> middles{};  ///< A sample of the middles of corridors among the linked ink.
};

/// The widths of corridor that are looked for, in pixels of the image.
struct GapRange {
  double least = 0;
  double most = INFINITY;
};

/// Nothing if no ink is shaped like such a maze. A pixel of `image` is `scale` of the picture's.
/// Corridors twice as wide as `corridor_pixels`, or more, are scaled down to about that.
[[nodiscard]] std::optional<Plan> find_plan(const Image& image, double scale, const Ink& ink,
                                            GapRange gaps, int corridor_pixels);

}  // namespace hedgerow::picture
