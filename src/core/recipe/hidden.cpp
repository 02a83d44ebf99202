#include "recipe/hidden.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "base/errors.hpp"
#include "model/compass.hpp"
#include "model/shapes.hpp"
#include "outline/field.hpp"
#include "recipe/mask.hpp"

namespace hedgerow {
namespace {

bool is_set(const BitRows& stencil, Point p) { return stencil.size().contains(p) && stencil.at(p); }

/// Of false branches round the picture, in cells, so that its edge is no wall of the maze.
int margin_for(Size size) { return std::min(size.width, size.height) / 20 * 2 + 2; }

/// Adds the blocks of two by two cells that join separate pieces, since a corridor must go to each
/// and come back.
void join_pieces(std::vector<bool>& cells, Size size) {
  const Size blocks{size.width / 2, size.height / 2};
  const auto for_each_cell_of = [&](Point block, auto visit) {
    for_each_point({2, 2}, [&](Point step) { visit(cell_at(size, block + block + step)); });
  };
  std::vector<bool> kept(blocks.area());
  for_each_point(blocks, [&](Point block) {
    int inside = 0;
    for_each_cell_of(block, [&](Cell cell) { inside += cells[cell] ? 1 : 0; });
    kept[cell_at(blocks, block)] = inside >= 2;
  });
  if (std::count(kept.begin(), kept.end(), true) == 0) return;
  const std::vector<bool> joined = join_islands(kept, *geometry_for({.size = blocks}));
  for_each_point(blocks, [&](Point block) {
    const Cell id = cell_at(blocks, block);
    if (!kept[id] && (joined.empty() || joined[id]))
      for_each_cell_of(block, [&](Cell cell) { cells[cell] = true; });
  });
}

}  // namespace

Size size_to_hide(const BitRows& stencil) {
  // Cells are spent until the picture is this many wide on average, taken as area over edge.
  constexpr std::int64_t cells_per_edge_cell = 4;
  constexpr std::int64_t min_cells = 800;
  constexpr std::int64_t longest_side = 300;
  const FixedPoint extent = bounds_of(stencil).extent();
  std::int64_t edge = 0;
  for_each_point(stencil.size(), [&](Point p) {
    for (int side = 0; side < 4 && stencil.at(p); ++side)
      edge += is_set(stencil, p + compass[side]) ? 0 : 1;
  });
  const auto area = static_cast<std::int64_t>(stencil.count());
  const std::int64_t longer = std::max(extent.x, extent.y);
  const std::int64_t cells = std::min(std::max(longer * cells_per_edge_cell * edge / area,
                                               whole_root(longer * longer * min_cells / area)),
                                      longest_side);
  const auto even = [&](std::int64_t pixels) {
    return static_cast<int>(pixels * cells / longer / 2 * 2 + 2);
  };
  const Size inner{even(extent.x), even(extent.y)};
  int margin = margin_for(inner);
  margin = margin_for({inner.width + 2 * margin, inner.height + 2 * margin});
  return {inner.width + 2 * margin, inner.height + 2 * margin};
}

Recipe with_hidden_picture(Recipe recipe, const BitRows& stencil) {
  const Size size = recipe.size;
  const Bounds bounds = bounds_of(stencil);
  const FixedPoint room{size.width - 2 * margin_for(size), size.height - 2 * margin_for(size)};
  recipe.hidden.assign(checked_floor_cells({.size = size}), false);
  // There are `pixels / cells` of the stencil's pixels to a cell.
  const bool is_wide = bounds.extent().x * room.y >= bounds.extent().y * room.x;
  const std::int64_t pixels = is_wide ? bounds.extent().x : bounds.extent().y;
  const std::int64_t cells = std::max<std::int64_t>(is_wide ? room.x : room.y, 1);
  for_each_point(size, [&](Point p) {
    const FixedPoint from_middle{2 * p.x + 1 - size.width, 2 * p.y + 1 - size.height};
    const FixedPoint at = (bounds.low + bounds.high) * cells + from_middle * pixels;
    recipe.hidden[cell_at(size, p)] = at.x >= 0 && at.y >= 0 &&
                                      is_set(stencil, {static_cast<int>(at.x / (2 * cells)),
                                                       static_cast<int>(at.y / (2 * cells))});
  });
  if (std::min(room.x, room.y) < 2 ||
      std::count(recipe.hidden.begin(), recipe.hidden.end(), true) == 0) {
    throw usage_error("the picture covers no cell at size ", size, "; use a larger ",
                      OptionName{"size"});
  }
  join_pieces(recipe.hidden, size);
  return recipe;
}

Ends ends_beside_picture(const Recipe& recipe) {
  const Size size = recipe.size;
  // By side, the least way from the wall to the picture, and the cell on the wall.
  std::array<std::tuple<int, int, Point>, 4> nearest;
  nearest.fill({INT32_MAX / 2, 0, {}});
  for_each_point(size, [&](Point p) {
    if (!recipe.hidden[cell_at(size, p)]) return;
    const auto offer = [&](int side, Point on_wall, int off_middle) {
      const int way = std::abs(on_wall.x - p.x) + std::abs(on_wall.y - p.y);
      auto& [least, min_off, best] = nearest[side];
      if (std::pair(way, off_middle) < std::pair(least, min_off))
        nearest[side] = {way, off_middle, on_wall};
    };
    offer(north, {p.x, 0}, std::abs(2 * p.x - size.width));
    offer(south, {p.x, size.height - 1}, std::abs(2 * p.x - size.width));
    offer(west, {0, p.y}, std::abs(2 * p.y - size.height));
    offer(east, {size.width - 1, p.y}, std::abs(2 * p.y - size.height));
  });
  const auto across = [&](int side) {
    return std::get<0>(nearest[side]) + std::get<0>(nearest[opposite(side)]);
  };
  // Left to right, as words are read, unless that is much farther.
  const int in = across(west) <= across(north) + 4 ? west : north;
  return {cell_at(size, std::get<Point>(nearest[in])),
          {cell_at(size, std::get<Point>(nearest[opposite(in)]))}};
}

}  // namespace hedgerow
