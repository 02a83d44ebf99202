#pragma once

// Measures the shape of a grid: its outer wall, its openings and its connected regions.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// A rectangle of tiles that includes both of its corners. It is empty by default.
struct TileBox {
  Point first{INT32_MAX, INT32_MAX};
  Point last{INT32_MIN, INT32_MIN};

  void include(Point p) {
    first = {std::min(first.x, p.x), std::min(first.y, p.y)};
    last = {std::max(last.x, p.x), std::max(last.y, p.y)};
  }
  [[nodiscard]] bool empty() const { return first.x > last.x; }
  [[nodiscard]] Size size() const {
    return empty() ? Size{} : Size{last.x - first.x + 1, last.y - first.y + 1};
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= first.x && p.x <= last.x && p.y >= first.y && p.y <= last.y;
  }
};

/// Returns a bit for each tile that is not floor.
[[nodiscard]] BitRows walls_of(BitRows floor);

/// Returns the smallest box that contains every wall.
[[nodiscard]] TileBox wall_box(const BitRows& floor);

/// Counts of the tiles along the four sides of a box.
struct Perimeter {
  std::uint64_t tiles = 0;
  std::uint64_t floor = 0;
};

[[nodiscard]] Perimeter perimeter_of(const BitRows& floor, TileBox box);

/// Returns the share of the outermost tiles that are wall, from 0 to 1.
[[nodiscard]] double border_wall_share(const BitRows& floor);

/// Whether a maze with that share has an outer wall, allowing for openings.
[[nodiscard]] bool is_closed(double border_wall_share);

/// Whether a margin of floor surrounds an outer wall that is complete except for its openings.
[[nodiscard]] bool is_closed_within_a_margin(const BitRows& floor);

/// Whether columns 0 and 1 are equal, and 2 and 3, and so on, as in text with two characters for
/// each tile. It looks at no more than the first `max_words` words of each row.
[[nodiscard]] bool has_doubled_columns(const BitRows& bits, std::size_t max_words = SIZE_MAX);

struct FloorRegions {
  std::uint64_t tiles = 0;
  std::uint64_t largest_tiles = 0;  ///< The size of the largest connected region.
  Size span{};                      ///< The size of the box around all the floor.
};

/// Makes one pass over the rows, and keeps only two of them in memory.
[[nodiscard]] FloorRegions measure_regions(const BitRows& floor);

/// The adjacent floor tiles of one gap in the outer wall, in reading order.
using Opening = std::vector<Point>;

/// The outer wall of a maze. It is the box around the walls if that is mostly closed, and otherwise
/// their outline.
class Enclosure {
 public:
  /// Returns nothing if neither the box nor the outline is mostly closed.
  [[nodiscard]] static std::optional<Enclosure> of(const Grid& grid);

  [[nodiscard]] bool holds(Point tile) const;
  [[nodiscard]] Size size() const { return box_.size(); }
  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_; }
  /// Returns the tile of an opening that is nearest to `tile`, or nothing if there is no opening.
  [[nodiscard]] std::optional<Point> nearest_opening(Point tile) const;
  /// Turns the floor outside into wall. Returns false if there was none.
  bool seal(Grid& grid) const;

 private:
  /// Finds the openings, and returns the percentage of the outline that is wall.
  int find_openings(const Grid& grid);

  TileBox box_;
  /// The box around the walls of each row and column. These are empty if the enclosure is a box.
  std::vector<TileBox> rows_;
  std::vector<TileBox> columns_;
  std::vector<Opening> openings_;
};

}  // namespace hedgerow
