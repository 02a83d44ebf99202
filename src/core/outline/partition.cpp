#include "outline/partition.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace hedgerow {

Polyline points_in_gaps(const Region& region, const Polyline& taken, std::int64_t gap,
                        std::int64_t spacing) {
  constexpr int min_depth = FixedPoint::unit * 3 / 10;
  const Field& depth = region.depth;
  const LabelMap nearest = taken.empty() ? LabelMap() : nearest_points(depth.size, taken);
  std::vector<std::pair<int, Cell>> deepest_first;
  for_each_point(depth.size, [&](Point p) {
    if (depth[p] >= min_depth &&
        (taken.empty() || distance(pixel_center(p), taken[nearest[p]]) >= gap))
      deepest_first.emplace_back(-depth[p], cell_at(depth.size, p));
  });
  std::ranges::sort(deepest_first);
  Polyline points;
  Field covered(depth.size);
  for (const auto& [minus_depth, pixel] : deepest_first) {
    if (covered[pixel] > 0) continue;
    points.push_back(pixel_center(point_of(depth.size, pixel)));
    add_stroke(covered, points.back(), points.back(), static_cast<int>(spacing));
  }
  return points;
}

Partition::Partition(const Region& region, Sites sites, std::uint32_t min_pixels)
    : region_(&region),
      sites_(std::move(sites)),
      min_pixels_(min_pixels),
      nearest_(nearest_points(region.depth.size, sites_.points)),
      cells_(region.depth.size) {
  for (Cell pixel = 0; pixel < cells_.count(); ++pixel)
    cells_[pixel] = region.depth[pixel] > 0 ? sites_.cells[nearest_[pixel]] : exterior;
  Patches patches(cells_);
  find_pieces(patches);
  piece_at_ = std::move(patches.of);

  std::set<std::pair<std::uint32_t, std::uint32_t>> smallest_first;
  const auto note = [&](std::uint32_t piece) {
    if (pieces_[piece].is_inside && pieces_[piece].area < min_pixels_)
      smallest_first.emplace(pieces_[piece].area, piece);
  };
  for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) note(piece);
  while (!smallest_first.empty()) {
    const auto [area, piece] = smallest_first.extract(smallest_first.begin()).value();
    if (merged_into_[piece] == piece && pieces_[piece].area == area) note(merge_piece(piece));
  }
  number_cells();
}

void Partition::find_pieces(const Patches& patches) {
  pieces_.resize(patches.areas.size());
  merged_into_.resize(pieces_.size());
  std::iota(merged_into_.begin(), merged_into_.end(), 0U);
  for_each_point(cells_.size, [&](Point p) {
    if (cells_[p] == exterior) return;
    Piece& piece = pieces_[patches.of[p]];
    piece.is_inside = true;
    piece.area = patches.areas[patches.of[p]];
    piece.center = sites_.centers[cells_[p]];
    for (const Point q : {p + Point{1, 0}, p + Point{0, 1}}) {
      if (cells_[q] == exterior || cells_[q] == cells_[p]) continue;
      ++piece.borders[patches.of[q]];
      ++pieces_[patches.of[q]].borders[patches.of[p]];
    }
  });
}

std::uint32_t Partition::merge_piece(std::uint32_t piece) {
  Piece& small = pieces_[piece];
  if (small.borders.empty()) {
    small.is_inside = false;
    return piece;
  }
  // Prefer a small neighbour, because two small pieces make a cell of the usual size.
  const std::uint32_t into =
      std::ranges::max_element(small.borders, {}, [&](const auto& border) {
        return border.second * (pieces_[border.first].area < min_pixels_ ? 3 : 2);
      })->first;
  Piece& large = pieces_[into];
  for (const auto& [neighbor, length] : std::exchange(small.borders, {})) {
    pieces_[neighbor].borders.erase(piece);
    if (neighbor == into) continue;
    pieces_[neighbor].borders[into] += length;
    large.borders[neighbor] += length;
  }
  if (small.area > large.area) large.center = small.center;
  large.area += small.area;
  return merged_into_[piece] = into;
}

void Partition::merge(std::span<const Cell> cells) {
  // Skip a cell that has just grown, because it may no longer need merging.
  std::set<std::uint32_t> grown;
  for (const Cell cell : cells) {
    if (!grown.contains(piece_of_cell_[cell])) grown.insert(merge_piece(piece_of_cell_[cell]));
  }
  number_cells();
}

std::uint32_t Partition::largest_area() const {
  std::uint32_t largest = 0;
  for (const std::uint32_t piece : piece_of_cell_) largest = std::max(largest, pieces_[piece].area);
  return largest;
}

void Partition::number_cells() {
  piece_of_cell_.clear();
  // Pieces are also numbered in reading order, so the first one is the exterior.
  std::vector<Cell> label(pieces_.size(), hole);
  label[0] = exterior;
  for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) {
    std::uint32_t whole = piece;
    while (merged_into_[whole] != whole) whole = merged_into_[whole];
    if (pieces_[whole].is_inside && label[whole] == hole) {
      label[whole] = count();
      piece_of_cell_.push_back(whole);
    }
    label[piece] = label[whole];
  }
  std::ranges::transform(piece_at_.values, cells_.values.begin(),
                         [&](std::uint32_t piece) { return label[piece]; });
}

}  // namespace hedgerow
