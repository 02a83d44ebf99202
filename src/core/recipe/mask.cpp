#include "recipe/mask.hpp"

#include <algorithm>
#include <tuple>

#include "base/disjoint_sets.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "hedgerow/generate.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

Cell reachable(const Geometry& geometry, Cell cell, int side) {
  return geometry.is_sealed(cell, side) ? no_cell : geometry.neighbor(cell, side);
}

/// For every cell, the nearest kept cell and the way there.
struct NearestKept {
  NearestKept(const Geometry& geometry, const std::vector<bool>& mask)
      : nearest(mask.size(), no_cell), toward(mask.size()), steps(mask.size()) {
    std::vector<Cell> queue;
    for (Cell cell = 0; cell < mask.size(); ++cell) {
      if (mask[cell]) queue.push_back(nearest[cell] = cell);
    }
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
      const Cell cell = queue[taken];
      for (int side = 0; side < geometry.sides(cell); ++side) {
        const Cell next = reachable(geometry, cell, side);
        if (next == no_cell || nearest[next] != no_cell) continue;
        nearest[next] = nearest[cell];
        toward[next] = cell;
        steps[next] = steps[cell] + 1;
        queue.push_back(next);
      }
    }
  }

  std::vector<Cell> nearest;
  std::vector<Cell> toward;
  std::vector<std::uint32_t> steps;
};

}  // namespace

// Where two islands' surroundings meet there is a possible bridge, and Kruskal's algorithm takes
// the shortest that are needed (Mehlhorn, 1988).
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
                        "; use run lengths joined by points, as in 0.3.2.5, ", max_mesh_cells,
                        " cells at most");
    }
    mask.insert(mask.end(), *length, kept);
    at = end + 1;
  }
  return mask;
}

}  // namespace hedgerow
