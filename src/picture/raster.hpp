#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// A value for each pixel, in reading order. A pixel's index is its Cell id.
template <class T>
struct Raster {
  Raster() = default;
  explicit Raster(Size extent, T value = {}) : size(extent), values(extent.area(), value) {}

  [[nodiscard]] Cell count() const { return static_cast<Cell>(values.size()); }
  T& operator[](Cell pixel) { return values[pixel]; }
  const T& operator[](Cell pixel) const { return values[pixel]; }
  T& operator[](Point p) { return values[cell_at(size, p)]; }
  const T& operator[](Point p) const { return values[cell_at(size, p)]; }

  /// The same with a margin all round.
  [[nodiscard]] Raster padded(int margin) const {
    Raster larger({size.width + 2 * margin, size.height + 2 * margin});
    for (int y = 0; y < size.height; ++y)
      std::copy_n(&(*this)[Point{0, y}], size.width, &larger[Point{margin, y + margin}]);
    return larger;
  }

  Size size;
  std::vector<T> values;
};

/// 0 or 1.
using Mask = Raster<std::uint8_t>;

template <class Test>
[[nodiscard]] Mask mask_where(Size size, Test test) {
  Mask mask(size);
  std::uint8_t* const values = mask.values.data();
  for (Cell pixel = 0, count = mask.count(); pixel < count; ++pixel)
    values[pixel] = test(pixel) ? 1 : 0;
  return mask;
}

/// The value that `share` of the others are below; 0 if there are none.
template <class T>
[[nodiscard]] T quantile(std::vector<T>& values, double share) {
  if (values.empty()) return {};
  const auto nth =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

/// How far each pixel is from the nearest set one, in fifths of a pixel.
using Distances = Raster<std::uint16_t>;
inline constexpr double fifths = 5;
[[nodiscard]] Distances distances_to(const Mask& mask);

/// A group of set pixels that touch.
struct Blob {
  Point low;  ///< The corners of its bounding box.
  Point high;
  std::uint32_t area = 0;
  Point center;

  [[nodiscard]] int longer_side() const { return 1 + std::max(high.x - low.x, high.y - low.y); }
  [[nodiscard]] int shorter_side() const { return 1 + std::min(high.x - low.x, high.y - low.y); }
};

struct Blobs {
  /// With `diagonal`, pixels that share only a corner touch too.
  Blobs(const Mask& mask, bool diagonal);

  Raster<std::uint32_t> labels;  ///< An index into `list`; 0 where the mask is clear.
  std::vector<Blob> list;
};

}  // namespace hedgerow
