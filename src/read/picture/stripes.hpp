#pragma once

#include "read/picture/image.hpp"

namespace hedgerow::picture {

enum class Walls : std::uint8_t { dark, light };

/// The picture as one channel in which that kind of wall is dark, whatever its colour.
[[nodiscard]] Grey with_dark_walls(const Image& image, Walls walls);

/// How wide a picture's dark and light stripes are, in pixels, before anything is known of it.
struct Stripes {
  [[nodiscard]] bool found() const { return dark > 0 && light > 0; }

  double dark = 0;  ///< Across a typical one.
  double light = 0;
  double broad_dark = 0;  ///< Across a wide one.
  double broad_light = 0;
};

[[nodiscard]] Stripes measure_stripes(const Grey& grey);

/// Across a typical stroke of a mask, and a typical gap between two. Specks count for little.
struct Thickness {
  int stroke = 0;
  int gap = 0;
};

[[nodiscard]] Thickness measure_thickness(const Mask& mask);

}  // namespace hedgerow::picture
