#pragma once

// Dividing a region into cells, pixel by pixel.

#include <map>

#include "outline/region.hpp"

namespace hedgerow {

/// The points that divide a region into cells. Each pixel goes to the cell of the nearest point.
struct Sites {
  /// Adds a cell with one point, which is also its preferred centre.
  void add_cell(FixedPoint center) {
    centers.push_back(center);
    add_point(center);
  }
  /// Adds another point to the last cell.
  void add_point(FixedPoint point) {
    points.push_back(point);
    cells.push_back(static_cast<Cell>(centers.size() - 1));
  }

  Polyline points;
  std::vector<Cell> cells;  ///< The cell of each point.
  Polyline centers;         ///< The preferred centre of each cell.
};

/// Returns points for the parts of a region that are at least `gap` from every point in `taken`.
/// They lie along the middle of those parts, at least `spacing` apart.
[[nodiscard]] Polyline points_in_gaps(const Region& region, const Polyline& taken, std::int64_t gap,
                                      std::int64_t spacing);

/// Gives each pixel of a region to the cell of the nearest site. The connected pieces that result
/// can then be merged.
class Partition {
 public:
  /// The labels of pixels that are in no cell.
  static constexpr Cell exterior = no_cell;
  static constexpr Cell hole = no_cell - 1;

  /// There must be at least one site. Pieces of fewer than `min_pixels` are merged at once.
  Partition(const Region& region, Sites sites, std::uint32_t min_pixels);

  /// Merges each of these cells into the neighbour with which it shares the most wall, and
  /// renumbers the cells.
  void merge(std::span<const Cell> cells);

  [[nodiscard]] const Region& region() const { return *region_; }
  /// Returns the cell of each pixel. Cells are numbered by their first pixels, in reading order.
  [[nodiscard]] const LabelMap& cells() const { return cells_; }
  [[nodiscard]] Cell count() const { return static_cast<Cell>(piece_of_cell_.size()); }
  /// Returns the area of the largest cell, in pixels.
  [[nodiscard]] std::uint32_t largest_area() const;
  /// Returns the site that is nearest to a pixel.
  [[nodiscard]] FixedPoint site_at(Point pixel) const { return sites_.points[nearest_[pixel]]; }
  /// Returns the preferred centre of a cell's largest piece. It may lie outside the cell.
  [[nodiscard]] FixedPoint preferred_center(Cell cell) const {
    return pieces_[piece_of_cell_[cell]].center;
  }

 private:
  struct Piece {
    bool is_inside = false;
    std::uint32_t area = 0;
    FixedPoint center{};
    std::map<std::uint32_t, std::uint32_t> borders{};  ///< The length shared with each neighbour.
  };

  void find_pieces(const Patches& patches);
  /// Merges a piece into a neighbour, and returns the piece that it then belongs to.
  std::uint32_t merge_piece(std::uint32_t piece);
  void number_cells();

  const Region* region_;
  Sites sites_;
  std::uint32_t min_pixels_;
  LabelMap nearest_;
  LabelMap piece_at_;
  std::vector<Piece> pieces_;
  std::vector<std::uint32_t> merged_into_;
  LabelMap cells_;
  std::vector<std::uint32_t> piece_of_cell_;
};

}  // namespace hedgerow
