#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "base/raster.hpp"
#include "base/vec.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// The middle of a pixel has whole coordinates.
[[nodiscard]] inline Vec to_vec(Point p) {
  return {static_cast<double>(p.x), static_cast<double>(p.y)};
}
[[nodiscard]] inline Point to_pixel(Vec v) {
  static constexpr double far = 1e8;
  const auto whole = [](double value) {
    // Made positive, so that cutting off the fraction rounds it; std::lround is a slow call.
    return static_cast<int>(std::clamp(value, -far, far) + (far + 0.5)) - static_cast<int>(far);
  };
  return {whole(v.x), whole(v.y)};
}
[[nodiscard]] inline double apart(Point a, Point b) { return (to_vec(a) - to_vec(b)).length(); }

[[nodiscard]] inline Point nearest_within(Size size, Point p) {
  return {std::clamp(p.x, 0, size.width - 1), std::clamp(p.y, 0, size.height - 1)};
}

/// A rectangle of pixels, with both corners in it.
struct Rect {
  Point low;
  Point high;

  [[nodiscard]] static Rect of(Size size) { return {{}, {size.width - 1, size.height - 1}}; }

  bool operator==(const Rect&) const = default;
  [[nodiscard]] int width() const { return high.x - low.x + 1; }
  [[nodiscard]] int height() const { return high.y - low.y + 1; }
  [[nodiscard]] int longer_side() const { return std::max(width(), height()); }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  [[nodiscard]] Rect grown(int by) const {
    return {{low.x - by, low.y - by}, {high.x + by, high.y + by}};
  }
  [[nodiscard]] Rect within(Size size) const {
    return {nearest_within(size, low), nearest_within(size, high)};
  }
  [[nodiscard]] Rect joined(const Rect& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
};

/// Calls `visit(point)` for each pixel of the box that lies within `size`.
template <class Visit>
void for_each_in(const Rect& box, Size size, Visit visit) {
  for (int y = std::max(box.low.y, 0); y <= std::min(box.high.y, size.height - 1); ++y) {
    for (int x = std::max(box.low.x, 0); x <= std::min(box.high.x, size.width - 1); ++x)
      visit(Point{x, y});
  }
}

template <class Visit>
void for_each_in(Size size, Visit visit) {
  for_each_in({{}, {size.width, size.height}}, size, visit);
}

/// 0 or 1.
using Mask = Raster<std::uint8_t>;

[[nodiscard]] inline double area_of(const Mask& mask) {
  return static_cast<double>(std::ranges::count(mask.values, 1));
}

template <class Test>
[[nodiscard]] Mask mask_where(Size size, Test test) {
  Mask mask(size);
  std::uint8_t* const values = mask.values.data();
  for (std::size_t pixel = 0, count = mask.count(); pixel < count; ++pixel)
    values[pixel] = test(pixel) ? 1 : 0;
  return mask;
}

/// Returns what `make` gives for each pixel.
template <class T, class Make>
[[nodiscard]] auto mapped(const Raster<T>& raster, Make make) {
  Raster<std::invoke_result_t<Make, T>> result(raster.size);
  std::transform(raster.values.begin(), raster.values.end(), result.values.begin(), make);
  return result;
}

/// Returns what `make` gives for each pair of pixels in two rasters of one size.
template <class A, class B, class Make>
[[nodiscard]] auto combined(const Raster<A>& a, const Raster<B>& b, Make make) {
  Raster<std::invoke_result_t<Make, A, B>> result(a.size);
  std::transform(a.values.begin(), a.values.end(), b.values.begin(), result.values.begin(), make);
  return result;
}

template <class A, class B, class Test>
[[nodiscard]] Mask mask_where(const Raster<A>& a, const Raster<B>& b, Test test) {
  return combined(a, b, [&](A x, B y) -> std::uint8_t { return test(x, y) ? 1 : 0; });
}

template <class T, class Test>
[[nodiscard]] Mask mask_where(const Raster<T>& raster, Test test) {
  Mask mask(raster.size);
  std::transform(raster.values.begin(), raster.values.end(), mask.values.begin(), test);
  return mask;
}

/// How many there are of each whole length, or how much each weighs.
class Histogram {
 public:
  void add(int length, double weight) {
    if (length >= std::ssize(weights_)) weights_.resize(length + 1);
    weights_[length] += weight;
    total_ += weight;
  }
  [[nodiscard]] double total() const { return total_; }
  /// 0 if it is empty.
  [[nodiscard]] int quantile(double share) const;

 private:
  std::vector<double> weights_;
  double total_ = 0;
};

/// How far each pixel is from the nearest set one, in fifths of a pixel.
using Distances = Raster<std::uint16_t>;
inline constexpr double distance_units_per_pixel = 5;
[[nodiscard]] Distances distances_to(const Mask& mask);

/// A group of set pixels that touch.
struct Blob : Rect {
  std::uint32_t area = 0;
  Point center;
};

struct Blobs {
  /// With `diagonal`, pixels that share only a corner touch too.
  Blobs(const Mask& mask, bool diagonal);

  /// The pixels of the blobs whose entry in `chosen` is set.
  [[nodiscard]] Mask mask_of(const std::vector<std::uint8_t>& chosen) const;

  Raster<std::uint32_t> labels;  ///< An index into `list`; 0 where the mask is clear.
  std::vector<Blob> list;
};

}  // namespace hedgerow
