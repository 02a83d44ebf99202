#include "outline/fit.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>

#include "base/errors.hpp"
#include "outline/cut_cells.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

/// In square cells. Time and memory grow with the bounding box, and with the outline's length.
constexpr std::int64_t max_box_cells = 100'000;
constexpr std::int64_t max_length_cells = 30'000;
/// Of a usual cell.
constexpr std::int64_t sliver_percent = 55;
/// Past this, merging has swallowed a limb that wider necks might have opened.
constexpr std::int64_t large_cell_percent = 700;
constexpr std::int64_t largest_cell_percent = 2000;
constexpr int max_mendings = 5;

Loops scaled(Loops loops, std::int64_t longer_side) {
  const Bounds bounds = bounds_of(loops);
  const auto own = std::max<std::int64_t>({bounds.extent().x, bounds.extent().y, 1});
  for (Polyline& loop : loops) {
    for (FixedPoint& point : loop) point = (point - bounds.low) * longer_side / own;
  }
  return loops;
}

Error too_thin() {
  return usage_error("the outline is too thin to hold a maze; use a fuller shape, or more ",
                     OptionName{"cells"});
}

/// At the size where the inside is as large as `hundredths` of a square cell.
Loops with_area(const Loops& loops, std::int64_t hundredths) {
  constexpr int sample_side = 512;
  const Field sample =
      filled({sample_side + 2, sample_side + 2}, scaled(loops, sample_side * pixel_side));
  const std::int64_t inside = std::ranges::count(sample.values, 1);
  if (inside == 0) throw usage_error("the outline has no inside; use a closed shape");
  return scaled(loops, sample_side * whole_root(hundredths * FixedPoint::unit * FixedPoint::unit /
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
                    ", or a fuller and plainer shape");
}

std::optional<Polygons> try_to_fill(const ShapeRow& shape, const Region& region,
                                    std::int64_t max_percent) {
  Sites sites = region.is_empty() ? Sites{} : shape.sites(shape, region);
  if (sites.points.empty()) return std::nullopt;
  constexpr std::int64_t pixels_per_cell =
      FixedPoint::unit * FixedPoint::unit / (pixel_side * pixel_side);
  Partition partition(region, std::move(sites),
                      static_cast<std::uint32_t>(pixels_per_cell * sliver_percent / 100));
  for (int mending = 0; mending <= max_mendings && partition.count() >= 2; ++mending) {
    if (partition.largest_area() > pixels_per_cell * max_percent / 100) break;
    CutCells cells(partition, shape.sealed_inward_percent);
    if (cells.unsound.empty()) return std::move(cells.polygons);
    partition.merge(cells.unsound);
  }
  return std::nullopt;
}

std::shared_ptr<const Geometry> fill(const ShapeRow& shape, const Loops& loops) {
  check_limits(loops);
  // If the cells leave a neck shut, they are moved, and then thin parts are made wider.
  for (const std::int64_t max_percent : {large_cell_percent, largest_cell_percent}) {
    for (const int half_width : {410, 520, 640, 800, 1000}) {
      Region region(loops, half_width);
      for (int move = 0; move < (shape.tile != nullptr ? 3 : 1); ++move) {
        if (auto polygons = try_to_fill(shape, region, max_percent))
          return std::make_shared<const Geometry>(std::move(*polygons));
        region.foot.x += FixedPoint::unit * 2 / 5;
      }
    }
  }
  throw too_thin();
}

/// Checks, batches and levels ask for the same cells many times over, so the last are kept.
template <class Make>
std::shared_ptr<const Geometry> remembered(const std::string& key, Make make) {
  thread_local std::string last_key;
  thread_local std::shared_ptr<const Geometry> last;
  if (key != last_key) {
    last = make();
    last_key = key;
  }
  return last;
}

}  // namespace

std::shared_ptr<const Geometry> fit_to_outline(Shape shape, std::string_view outline, int cells) {
  if (cells < min_fitted_cells || cells > max_fitted_cells) {
    throw usage_error(OptionName{"cells"}, " cannot be ", cells, " in an outline; use ",
                      min_fitted_cells, " to ", max_fitted_cells);
  }
  const ShapeRow& row = shape_row(shape);
  return remembered(concat(row.name, ' ', cells, ' ', outline), [&] {
    return fill(row, with_area(loops_of(outline), std::int64_t{cells} * row.cell_area_percent));
  });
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
  return remembered(concat(row.name, ' ', size),
                    [&] { return fill(row, {{{0, 0}, {far.x, 0}, far, {0, far.y}}}); });
}

}  // namespace hedgerow
