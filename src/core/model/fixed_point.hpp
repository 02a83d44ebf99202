#pragma once

// Points with integer coordinates.

#include <cmath>
#include <cstdint>
#include <vector>

namespace hedgerow {

/// A point in units of 1/1024 of a square cell. Coordinates affect a maze's mask, ends and
/// difficulty, so they are integers, which give the same results on every platform.
struct FixedPoint {
  static constexpr std::int64_t unit = 1024;
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool operator==(const FixedPoint&) const = default;
  constexpr FixedPoint operator+(FixedPoint other) const { return {x + other.x, y + other.y}; }
  constexpr FixedPoint operator-(FixedPoint other) const { return {x - other.x, y - other.y}; }
  constexpr FixedPoint operator*(std::int64_t factor) const { return {x * factor, y * factor}; }
  constexpr FixedPoint operator/(std::int64_t divisor) const { return {x / divisor, y / divisor}; }
  [[nodiscard]] constexpr std::int64_t dot(FixedPoint other) const {
    return x * other.x + y * other.y;
  }
  /// The result is positive if `other` is clockwise from this vector, with y pointing down.
  [[nodiscard]] constexpr std::int64_t cross(FixedPoint other) const {
    return x * other.y - y * other.x;
  }
};

/// Points joined by straight lines.
using Polyline = std::vector<FixedPoint>;

/// Returns the square root, rounded down. IEEE 754 defines every bit of a square root, so the
/// result is the same on every platform.
[[nodiscard]] inline std::int64_t integer_sqrt(std::int64_t value) {
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

[[nodiscard]] constexpr std::int64_t squared_distance(FixedPoint a, FixedPoint b) {
  return (a - b).dot(a - b);
}

[[nodiscard]] inline std::int64_t distance(FixedPoint a, FixedPoint b) {
  return integer_sqrt(squared_distance(a, b));
}

}  // namespace hedgerow
