#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "model/compass.hpp"

namespace hedgerow {

/// A path across open floor between two tiles. It goes diagonally and then straight. Without
/// diagonal moves, it goes vertically and then horizontally.
struct Leg {
  /// Equal steps in one direction.
  struct Segment {
    Point step;
    int count;
  };

  Leg(Point from, Point to, bool diagonal) {
    const Point gap = to - from;
    const Point sign{(gap.x > 0) - (gap.x < 0), (gap.y > 0) - (gap.y < 0)};
    const int dx = std::abs(gap.x);
    const int dy = std::abs(gap.y);
    if (!diagonal) {
      runs = {{{{0, sign.y}, dy}, {{sign.x, 0}, dx}}};
    } else {
      const Point straight = dx > dy ? Point{sign.x, 0} : Point{0, sign.y};
      runs = {{{sign, std::min(dx, dy)}, {straight, std::abs(dx - dy)}}};
    }
  }

  /// Writes the tiles that follow `out[-1]`, on a map that is `width` tiles wide.
  void write(Cell* out, int width) const {
    Cell tile = out[-1];
    for (const auto [step, count] : runs) {
      const auto offset = static_cast<Cell>(step.y * width + step.x);
      for (int i = 0; i < count; ++i) *out++ = tile += offset;
    }
  }

  std::array<Segment, 2> runs{};
};

/// Returns the direction of `compass` that has the same signs as a vector.
[[nodiscard]] constexpr int direction_of(Point vector) {
  constexpr std::array<int, 9> directions{7, north, 4, west, 0, east, 6, south, 5};
  return directions[3 * std::clamp(vector.y, -1, 1) + std::clamp(vector.x, -1, 1) + 4];
}

/// These return the two sides that make up a diagonal direction of `compass`.
[[nodiscard]] constexpr int first_side_of(int corner) { return corner - 4; }
[[nodiscard]] constexpr int second_side_of(int corner) { return (corner + 1) % 4; }

[[nodiscard]] constexpr Point advanced(Point from, int direction, int steps) {
  return {from.x + compass[direction].x * steps, from.y + compass[direction].y * steps};
}

}  // namespace hedgerow
