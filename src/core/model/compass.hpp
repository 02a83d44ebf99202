#pragma once

// Directions and positions on a square grid.

#include <array>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// The sides of a square, clockwise. A Path's moves and `compass` use the same order.
enum Side : std::uint8_t { north, east, south, west };

/// The steps to the four sides, and then to the four corners, clockwise from the north-east.
inline constexpr std::array<Point, 8> compass{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// Searches try up, down, left, right.
inline constexpr std::array<int, 4> search_order{north, south, west, east};

[[nodiscard]] constexpr int opposite(int direction) { return direction ^ 2; }

[[nodiscard]] constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

/// Calls `visit(point)` for each point of a rectangle, in reading order.
template <class Visit>
void for_each_point(Size size, Visit visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) visit(Point{x, y});
  }
}

/// Returns what to add to an index to step to each side, in rows of length `pitch`. The sums rely
/// on unsigned wraparound.
[[nodiscard]] constexpr std::array<std::uint32_t, 4> side_offsets(std::uint32_t pitch) {
  return {0U - pitch, 1, pitch, UINT32_MAX};
}

/// Returns the tile in the middle of a square cell.
[[nodiscard]] constexpr Point tile_of(Point cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
[[nodiscard]] constexpr Size tiles_of(Size cells) {
  return {2 * cells.width + 1, 2 * cells.height + 1};
}

/// The inverse of tiles_of(). An even number of tiles includes one thick wall.
[[nodiscard]] constexpr Size cells_in(Size tiles) {
  return {(tiles.width - 1) / 2, (tiles.height - 1) / 2};
}

}  // namespace hedgerow
