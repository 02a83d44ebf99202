#pragma once

#include "base/pixels.hpp"
#include "read/picture/raster.hpp"

namespace hedgerow {

/// What differs from a picture's background, which is clear or has the colour of its corners.
struct Foreground {
  explicit Foreground(const Pixels& pixels);

  Mask mask;
  /// Whether the background is clear or light, and the same nearly all round the edge.
  bool is_on_plain_paper = false;
};

/// A foreground as one solid shape or several: a line drawing is filled, and specks are dropped.
[[nodiscard]] Mask silhouette_of(const Mask& foreground);

}  // namespace hedgerow
