#pragma once

// Turns the network's planes of openings and marks into a list of places.

#include "read/picture/segmentation.hpp"

namespace hedgerow::picture {

/// A spot where the network sees an opening or a mark. The values are probabilities.
struct Peak {
  Point at;
  double opening = 0;
  double mark = 0;
  Role role{};
  Rgb color{};

  /// From 1 if the picture says that this is the start, to -1 for the goal.
  [[nodiscard]] double direction() const { return role.start - role.goal; }
};

/// Returns the openings and the marks. A mark at an opening is joined with it, and marks that come
/// in numbers are left out. `gaps` are the places where the floor meets the outside.
[[nodiscard]] std::vector<Peak> find_peaks(const Image& image, const Segmentation& seen,
                                           std::span<const Blob> gaps);

}  // namespace hedgerow::picture
