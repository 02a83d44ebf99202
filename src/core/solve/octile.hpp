#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Searches add and compare whole numbers, so that ties are ties on every platform.
using Weight = std::uint64_t;
inline constexpr Weight unreached = UINT64_MAX;

/// Their ratio is a convergent of sqrt 2. It ranks two paths exactly unless their numbers of
/// diagonal steps differ by 470,832 or more, and even then errs by under 2e-12 a step.
inline constexpr Weight straight_weight = 470'832;
inline constexpr Weight diagonal_weight = 665'857;

/// The weight of the shortest way between two tiles of an empty grid.
[[nodiscard]] inline Weight open_weight(Point a, Point b, bool diagonal) {
  const Weight dx = std::abs(a.x - b.x);
  const Weight dy = std::abs(a.y - b.y);
  const Weight saving = diagonal ? 2 * straight_weight - diagonal_weight : 0;
  return (dx + dy) * straight_weight - std::min(dx, dy) * saving;
}

/// The steps of that way.
[[nodiscard]] inline std::uint32_t open_steps(Point a, Point b, bool diagonal) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return diagonal ? std::max(dx, dy) : dx + dy;
}

/// The true length of a path of that weight and that many steps.
[[nodiscard]] inline double octile_length(Weight weight, std::uint64_t steps) {
  const Weight diagonals = (weight - steps * straight_weight) / (diagonal_weight - straight_weight);
  return static_cast<double>(steps - diagonals) +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

}  // namespace hedgerow
