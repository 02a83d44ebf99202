// From a silhouette's pixels to a smooth outline.

#include <algorithm>

#include "base/errors.hpp"
#include "hedgerow/generate.hpp"
#include "model/shapes.hpp"
#include "outline/field.hpp"
#include "outline/path_data.hpp"

namespace hedgerow {
namespace {

/// The silhouette is sampled at about this many pixels across, whatever its own size.
constexpr std::int64_t sampled_side = 1000;
/// Lettering is long and low, and needs its detail both ways.
constexpr std::int64_t longest_sampled_side = 4000;
constexpr int solid = 4096;
constexpr std::int64_t path_unit = pixel_side / 8;

/// Each value becomes the mean of those within `reach` along its row, and the field is transposed.
Field blurred_and_turned(const Field& field, int reach) {
  Field turned({field.size.height, field.size.width});
  for (int y = 0; y < field.size.height; ++y) {
    int sum = 0;
    for (int x = -reach; x < field.size.width; ++x) {
      sum += field.at({x + reach, y}) - field.at({x - reach - 1, y});
      if (x >= 0) turned[Point{y, x}] = sum / (2 * reach + 1);
    }
  }
  return turned;
}

}  // namespace

std::string outline_of(const BitRows& silhouette) {
  const Bounds bounds = bounds_of(silhouette);

  // A pixel of the field is `own / sampled` of the silhouette's.
  const FixedPoint extent = bounds.extent();
  const std::int64_t sampled = sampled_side;
  const std::int64_t own =
      std::max(whole_root(extent.x * extent.y),
               std::max(extent.x, extent.y) * sampled_side / longest_sampled_side);
  // Enough blur to hide the steps between the silhouette's pixels.
  const auto reach = static_cast<int>(std::max<std::int64_t>(sampled / own, 2));
  const int margin = 3 * reach + 2;
  const FixedPoint inner = extent * sampled / own;
  Field field({static_cast<int>(inner.x) + 2 * margin, static_cast<int>(inner.y) + 2 * margin});
  for_each_point({static_cast<int>(inner.x), static_cast<int>(inner.y)}, [&](Point p) {
    const FixedPoint at = bounds.low + FixedPoint{2 * p.x + 1, 2 * p.y + 1} * own / (2 * sampled);
    if (silhouette.at(pixel_at(at, 1))) field[p + Point{margin, margin}] = solid;
  });
  for (int pass = 0; pass < 4; ++pass) field = blurred_and_turned(field, reach);

  const std::int64_t tolerance = pixel_side * std::min(reach, 6) / 5;
  Loops loops;
  for (Polyline& curve : level_curves(field, solid / 2)) {
    curve.push_back(curve.front());
    Polyline loop = simplified(curve, tolerance);
    loop.pop_back();
    for (FixedPoint& point : loop) point = point / path_unit;
    if (loop.size() >= 3) loops.push_back(std::move(loop));
  }
  if (loops.empty()) throw usage_error("the silhouette is all thin lines; use a solid shape");
  return to_path_data(loops);
}

}  // namespace hedgerow
