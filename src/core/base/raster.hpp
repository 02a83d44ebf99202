#pragma once

#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// A value for each pixel, in reading order. A pixel's index is its Cell id.
template <class T>
struct Raster {
  Raster() = default;
  explicit Raster(Size extent, const T& value = {}) : size(extent), values(extent.area(), value) {}

  [[nodiscard]] Cell count() const { return static_cast<Cell>(values.size()); }
  T& operator[](Cell pixel) { return values[pixel]; }
  const T& operator[](Cell pixel) const { return values[pixel]; }
  T& operator[](Point p) { return values[cell_at(size, p)]; }
  const T& operator[](Point p) const { return values[cell_at(size, p)]; }

  /// Returns `beyond` if the point is outside the raster.
  [[nodiscard]] T at(Point p, T beyond = {}) const {
    return size.contains(p) ? (*this)[p] : beyond;
  }

  Size size;
  std::vector<T> values;
};

}  // namespace hedgerow
