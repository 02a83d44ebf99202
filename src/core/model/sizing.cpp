#include "model/sizing.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

Size rows_for_cells(const ShapeRow& shape, Size proportions, std::uint64_t cells) {
  // Columns per row, for a floor of those proportions, is `wide` to `tall`.
  const FixedPoint sample = shape.measure({64, 64}).extent;
  const auto wide = static_cast<std::uint64_t>(std::max(proportions.width, 1) * sample.y);
  const auto tall = static_cast<std::uint64_t>(std::max(proportions.height, 1) * sample.x);
  for (std::uint64_t shorter = 2;; ++shorter) {
    const std::uint64_t longer =
        (shorter * std::max(wide, tall) + std::min(wide, tall) / 2) / std::min(wide, tall);
    if (shorter * longer < cells) continue;
    const Size size{static_cast<int>(longer), static_cast<int>(shorter)};
    return wide >= tall ? size : Size{size.height, size.width};
  }
}

Size rows_within(const ShapeRow& shape, FixedPoint extent) {
  constexpr int fewest_across = 4;
  Size size{fewest_across, fewest_across};
  // The shorter way may not fit even the fewest, so each way is tried against its own length.
  while (shape.measure({size.width + 1, fewest_across}).extent.x <= extent.x) ++size.width;
  while (shape.measure({fewest_across, size.height + 1}).extent.y <= extent.y) ++size.height;
  return size;
}

void check_rings(const ShapeRow& shape, Size size) {
  if (size.width == size.height) return;
  throw usage_error("a ", shape.name, "'s size is one number, the rings; try ",
                    Setting{"size", size.width});
}

Size rings_for_cells(const ShapeRow& shape, Size /*proportions*/, std::uint64_t cells) {
  int rings = 2;
  while (shape.measure({rings, rings}).cells < cells) ++rings;
  return {rings, rings};
}

Size rings_within(const ShapeRow& shape, FixedPoint extent) {
  constexpr int fewest_rings = 3;
  int rings = fewest_rings;
  while (shape.measure({rings + 1, rings + 1}).extent.x <= std::min(extent.x, extent.y)) ++rings;
  return {rings, rings};
}

/// A ring is two cells across.
Size rings_like_squares(Size squares) {
  const int rings = std::max(std::min(squares.width, squares.height) / 2, 2);
  return {rings, rings};
}

}  // namespace

constinit const Sizing sized_in_rows{.counts_rings = false,
                                     .check = [](const ShapeRow&, Size) {},
                                     .text = [](Size size) { return concat(size); },
                                     .for_cells = rows_for_cells,
                                     .within = rows_within,
                                     .like_squares = [](Size squares) { return squares; }};

constinit const Sizing sized_in_rings{.counts_rings = true,
                                      .check = check_rings,
                                      .text = [](Size size) { return concat(size.width); },
                                      .for_cells = rings_for_cells,
                                      .within = rings_within,
                                      .like_squares = rings_like_squares};

}  // namespace hedgerow
