#include "recipe/mask.hpp"

#include <algorithm>
#include <tuple>

#include "base/disjoint_sets.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "hedgerow/generate.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "outline/field.hpp"

namespace hedgerow {
namespace {

Cell reachable(const Geometry& geometry, Cell cell, int side) {
  return geometry.is_sealed(cell, side) ? no_cell : geometry.neighbor(cell, side);
}

/// For every cell, the nearest cell that the mask keeps and the path to it.
struct NearestKept {
  NearestKept(const Geometry& geometry, const std::vector<bool>& mask)
      : nearest(mask.size(), no_cell), toward(mask.size()), steps(mask.size()) {
    std::vector<Cell> queue;
    for (Cell cell = 0; cell < mask.size(); ++cell) {
      if (mask[cell]) queue.push_back(nearest[cell] = cell);
    }
    flood_across_sides(geometry, std::move(queue), [&](Cell cell, int side) {
      const Cell next = reachable(geometry, cell, side);
      if (next == no_cell || nearest[next] != no_cell) return no_cell;
      nearest[next] = nearest[cell];
      toward[next] = cell;
      steps[next] = steps[cell] + 1;
      return next;
    });
  }

  std::vector<Cell> nearest;
  std::vector<Cell> toward;
  std::vector<std::uint32_t> steps;
};

bool is_set(const BitRows& stencil, Point p) { return stencil.size().contains(p) && stencil.at(p); }

/// Returns the width in cells of the margin around a hidden picture. The margin holds false
/// branches, so that the edge of the picture is not the outer wall of the maze.
int margin_for(Size size) { return std::min(size.width, size.height) / 20 * 2 + 2; }

/// Joins the separate pieces of a hidden picture. It adds blocks of two by two cells, because the
/// solution must go to each piece and come back.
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

// Each cell belongs to its nearest island. A bridge is possible wherever the cells of two islands
// meet, and Kruskal's algorithm takes the shortest bridges that are needed (Mehlhorn, 1988).
std::vector<bool> join_islands(std::vector<bool> mask, const Geometry& geometry) {
  const NearestKept kept(geometry, mask);
  DisjointSets islands(geometry.cell_count());
  std::vector<std::tuple<std::uint32_t, Cell, Cell>> bridges;
  for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
    for (int side = 0; side < geometry.sides(cell); ++side) {
      const Cell next = reachable(geometry, cell, side);
      if (next > cell || kept.nearest[next] == kept.nearest[cell]) continue;
      if (mask[cell] && mask[next]) {
        islands.unite(cell, next);
      } else {
        bridges.emplace_back(kept.steps[cell] + kept.steps[next], cell, next);
      }
    }
  }
  std::ranges::sort(bridges);
  for (const auto& [length, a, b] : bridges) {
    if (!islands.unite(kept.nearest[a], kept.nearest[b])) continue;
    for (Cell cell : {a, b}) {
      for (; !mask[cell]; cell = kept.toward[cell]) mask[cell] = true;
    }
  }
  if (std::find(mask.begin(), mask.end(), false) == mask.end()) mask.clear();
  return mask;
}

Recipe with_mask(Recipe recipe, const BitRows& stencil) {
  const auto geometry = geometry_for({.shape = recipe.shape, .size = recipe.size});
  std::vector<bool> mask(geometry->cell_count());
  const FixedPoint extent = geometry->extent();
  for (Cell cell = 0; cell < mask.size() && stencil.size().area() > 0; ++cell) {
    const FixedPoint center = geometry->center(cell);
    mask[cell] = stencil.at({static_cast<int>(center.x * stencil.size().width / extent.x),
                             static_cast<int>(center.y * stencil.size().height / extent.y)});
  }
  if (std::count(mask.begin(), mask.end(), true) < 2) {
    throw usage_error("the mask keeps fewer than two cells at size ", recipe.size,
                      "; use a larger ", OptionName{"size"}, ", or a mask with more dark area");
  }
  recipe.mask = std::move(mask);
  return recipe;
}

Size size_to_hide(const BitRows& stencil) {
  // The maze grows until the picture's area, divided by the length of its edge, is this many cells.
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
                                               integer_sqrt(longer * longer * min_cells / area)),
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

std::string mask_to_runs(const std::vector<bool>& mask) {
  std::string runs;
  bool kept = false;
  for (auto at = mask.begin(); at != mask.end(); kept = !kept) {
    const auto end = std::find(at, mask.end(), !kept);
    runs += concat(runs.empty() ? "" : ".", end - at);
    at = end;
  }
  return runs;
}

std::vector<bool> mask_from_runs(std::string_view runs) {
  std::vector<bool> mask;
  bool kept = false;
  for (std::size_t at = 0; at < runs.size(); kept = !kept) {
    const std::size_t end = std::min(runs.find('.', at), runs.size());
    const auto length = to_whole(runs.substr(at, end - at));
    if (!length || *length > max_mesh_cells - mask.size()) {
      throw usage_error("the mask's cells cannot be ", quote(runs),
                        "; use run lengths separated by dots, as in 0.3.2.5, ", max_mesh_cells,
                        " cells at most");
    }
    mask.insert(mask.end(), *length, kept);
    at = end + 1;
  }
  return mask;
}

}  // namespace hedgerow
