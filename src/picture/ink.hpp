#pragma once

#include <vector>

#include "picture/stripes.hpp"

namespace hedgerow {

/// A compact patch that stands out from both wall and floor.
struct Spotting {
  Point center;
  Rgb color;
  std::uint32_t area = 0;
};

/// What in a picture might be wall.
struct Inked {
  Inked(const Image& image, Walls walls);

  Mask likely;
  Mask certain;  ///< Beyond doubt: nearly as strong as the walls, and of their colour.
  std::vector<Spotting> colored_marks;  ///< These are left out of both masks.
};

}  // namespace hedgerow
