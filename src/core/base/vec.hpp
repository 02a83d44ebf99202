#pragma once

#include <cmath>

namespace hedgerow {

/// A point or a vector in the plane.
struct Vec {
  double x = 0;
  double y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] Vec with_length(double wanted) const { return *this * (wanted / length()); }
  /// Returns this vector turned a quarter turn clockwise, with y pointing down.
  [[nodiscard]] Vec turned() const { return {-y, x}; }
  [[nodiscard]] double dot(Vec other) const { return x * other.x + y * other.y; }
  /// The result is positive if `other` is clockwise from this vector.
  [[nodiscard]] double cross(Vec other) const { return x * other.y - y * other.x; }
};

[[nodiscard]] inline Vec midway(Vec a, Vec b) { return (a + b) * 0.5; }

}  // namespace hedgerow
