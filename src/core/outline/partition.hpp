#pragma once

#include <map>

#include "outline/sites.hpp"

namespace hedgerow {

/// A region shared out among sites, pixel by pixel, in pieces that can be merged into cells.
class Partition {
 public:
  /// The labels of pixels in no cell.
  static constexpr Cell exterior = no_cell;
  static constexpr Cell hole = no_cell - 1;

  /// There must be a site. Pieces of fewer than `min_pixels` are merged at once.
  Partition(const Region& region, Sites sites, std::uint32_t min_pixels);

  /// Merges each of these cells into the neighbour that it shares most wall with, and numbers the
  /// cells again.
  void merge(std::span<const Cell> cells);

  [[nodiscard]] const Region& region() const { return *region_; }
  /// Each pixel's cell. Cells are numbered by their first pixels, in reading order.
  [[nodiscard]] const LabelMap& cells() const { return cells_; }
  [[nodiscard]] Cell count() const { return static_cast<Cell>(piece_of_cell_.size()); }
  /// In pixels.
  [[nodiscard]] std::uint32_t largest_area() const;
  /// The site that a pixel is nearest to.
  [[nodiscard]] FixedPoint site_at(Point pixel) const { return sites_.points[nearest_[pixel]]; }
  /// Where the largest piece of a cell would like its centre. It may lie outside.
  [[nodiscard]] FixedPoint liked_center(Cell cell) const {
    return pieces_[piece_of_cell_[cell]].center;
  }

 private:
  struct Piece {
    bool is_inside = false;
    std::uint32_t area = 0;
    FixedPoint center{};
    std::map<std::uint32_t, std::uint32_t> borders{};  ///< Their lengths, by neighbour.
  };

  void find_pieces(const Patches& patches);
  /// Gives the piece that it now belongs to.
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
