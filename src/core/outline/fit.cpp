#include "outline/fit.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/errors.hpp"
#include "outline/cut_cells.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

/// These limits are in square cells. Time and memory grow with the bounding box and with the length
/// of the outline.
constexpr std::int64_t max_box_cells = 100'000;
constexpr std::int64_t max_length_cells = 30'000;
/// A piece smaller than this share of a usual cell is merged into a neighbour.
constexpr std::int64_t sliver_percent = 55;
/// If a cell is larger than this, merging has swallowed a limb that wider necks might have opened.
/// The second limit is used only when no attempt meets the first.
constexpr std::int64_t large_cell_percent = 700;
constexpr std::int64_t largest_cell_percent = 2000;
constexpr int max_merge_rounds = 5;

/// Scales the loops so that their area is `hundredths` / 100 square cells.
Loops with_area(const Loops& loops, std::int64_t hundredths) {
  constexpr int sample_side = 512;
  const Field sample =
      filled({sample_side + 2, sample_side + 2}, scaled(loops, sample_side * pixel_side));
  const std::int64_t inside = std::ranges::count(sample.values, 1);
  if (inside == 0) throw usage_error("the outline has no inside; use a closed shape");
  return scaled(loops, sample_side * integer_sqrt(hundredths * FixedPoint::unit * FixedPoint::unit /
                                                  (100 * inside)));
}

void check_limits(const Loops& loops) {
  const FixedPoint box = bounds_of(loops).extent() / FixedPoint::unit + FixedPoint{4, 4};
  std::int64_t length = 0;
  for_each_segment(loops, [&](FixedPoint from, FixedPoint to) { length += distance(from, to); });
  if (box.x * box.y <= max_box_cells && length <= max_length_cells * FixedPoint::unit) return;
  throw limit_error("the outline would span ", box.x * box.y, " cells and be ",
                    length / FixedPoint::unit, " long, and the limits are ", max_box_cells, " and ",
                    max_length_cells, "; use fewer ", OptionName{"cells"},
                    ", or a simpler and more compact shape");
}

/// Returns the centres of a shape's regular cells. One column is on the middle of the region, and
/// one row stands on its baseline.
Sites lattice_sites(const ShapeRow& shape, const Region& region) {
  const FixedPoint needed{region.depth.size.width * pixel_side + 4 * FixedPoint::unit,
                          region.baseline_center.y};
  Size size{2, 2};
  while (shape.measure(size).extent.x < needed.x) ++size.width;
  while (shape.measure(size).extent.y < needed.y) ++size.height;
  int rows = size.height;
  while (shape.measure({size.width, rows}).extent.y < region.depth.size.height * pixel_side) ++rows;
  const Polygons lattice = shape.tile({size.width, rows + 2});
  const FixedPoint shift = region.baseline_center - FixedPoint{lattice.centers[size.width / 2].x,
                                                               shape.measure(size).extent.y};
  Sites sites;
  for (const Point center : lattice.centers) {
    const FixedPoint site = FixedPoint{center.x, center.y} + shift;
    if (region.depth.size.contains(pixel_at(site))) sites.add_cell(site);
  }
  return sites;
}

/// Divides a region into connected cells. Fails if a cell would be larger than `max_percent` of a
/// square cell, or if merging does not connect them.
std::optional<Geometry> try_to_fill(const ShapeRow& shape, const Region& region,
                                    std::int64_t max_percent) {
  if (region.is_empty()) return std::nullopt;
  Sites sites = shape.tile != nullptr ? lattice_sites(shape, region) : shape.place_sites(region);
  if (sites.points.empty()) return std::nullopt;
  constexpr std::int64_t pixels_per_cell =
      FixedPoint::unit * FixedPoint::unit / (pixel_side * pixel_side);
  Partition partition(region, std::move(sites),
                      static_cast<std::uint32_t>(pixels_per_cell * sliver_percent / 100));
  for (int round = 0; round <= max_merge_rounds && partition.count() >= 2; ++round) {
    if (partition.largest_area() > pixels_per_cell * max_percent / 100) break;
    CutCells cells(partition, shape.sealed_inward_percent);
    if (cells.cut_off.empty()) {
      return Geometry(std::move(cells.polygons),
                      {region.outline.corner - cells.origin, region.outline.extent});
    }
    partition.merge(cells.cut_off);
  }
  return std::nullopt;
}

std::shared_ptr<const Geometry> fill(const ShapeRow& shape, const Loops& loops) {
  check_limits(loops);
  // If the cells block a narrow neck, first shift them sideways, and then widen the thin parts.
  for (const std::int64_t max_percent : {large_cell_percent, largest_cell_percent}) {
    for (const int half_width : {410, 520, 640, 800, 1000}) {
      Region region(loops, half_width);
      for (int move = 0; move < (shape.tile != nullptr ? 3 : 1); ++move) {
        if (auto geometry = try_to_fill(shape, region, max_percent))
          return std::make_shared<const Geometry>(std::move(*geometry));
        region.baseline_center.x += FixedPoint::unit * 2 / 5;
      }
    }
  }
  throw usage_error("the outline is too thin to hold a maze; use a thicker shape, or more ",
                    OptionName{"cells"});
}

/// Caches the last result, because checks, batches and levels ask for the same cells many times.
template <class Make>
std::shared_ptr<const Geometry> cached(const std::string& key, Make make) {
  thread_local std::string last_key;
  thread_local std::shared_ptr<const Geometry> last;
  if (key != last_key) {
    last = make();
    last_key = key;
  }
  return last;
}

}  // namespace

Layout fit_to_outline(Layout layout, std::string_view outline, int cells) {
  if (cells < min_fitted_cells || cells > max_fitted_cells) {
    throw usage_error(OptionName{"cells"}, " cannot be ", cells, " in an outline; use ",
                      min_fitted_cells, " to ", max_fitted_cells);
  }
  const ShapeRow& row = shape_row(layout.shape);
  layout.geometry.pointer = cached(concat(row.name, ' ', cells, ' ', outline), [&] {
    return fill(row, with_area(loops_of(outline), std::int64_t{cells} * row.cell_area_percent));
  });
  layout.size = squares_covering(layout.geometry.pointer->extent());
  return layout;
}

FixedPoint estimated_extent(Shape shape, std::string_view outline, int cells) {
  const std::int64_t area = std::int64_t{cells} * shape_row(shape).cell_area_percent;
  return bounds_of(with_area(loops_of(outline), area)).extent() +
         FixedPoint{1, 1} * (FixedPoint::unit / 2);
}

std::shared_ptr<const Geometry> fit_to_rectangle(Shape shape, Size size) {
  constexpr int shortest_side = 2;
  const ShapeRow& row = shape_row(shape);
  if (std::min(size.width, size.height) < shortest_side) {
    throw usage_error(row.name, " cells need a ", OptionName{"size"}, " of ", shortest_side,
                      " or more each way, not ", size);
  }
  if (size.area() > max_fitted_cells) {
    throw limit_error(size, " is too large for ", row.name, " cells: the limit is ",
                      max_fitted_cells, " on a floor; use a smaller size");
  }
  const FixedPoint far = FixedPoint{size.width, size.height} * FixedPoint::unit;
  return cached(concat(row.name, ' ', size),
                [&] { return fill(row, {{{0, 0}, {far.x, 0}, far, {0, far.y}}}); });
}

}  // namespace hedgerow
