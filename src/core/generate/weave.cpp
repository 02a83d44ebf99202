#include "generate/weave.hpp"

#include <algorithm>

#include "base/disjoint_sets.hpp"
#include "generate/openings.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

/// Cells with no stairs and all eight cells round them, so that a crossing cuts nothing off.
std::vector<Cell> inner_cells(const Layout& layout) {
  const auto per_floor = static_cast<Cell>(layout.size.area());
  const auto exists = [&](Point p) {
    return layout.size.contains(p) && (layout.mask.empty() || layout.mask[cell_at(layout.size, p)]);
  };
  const auto has_stairs = [&](Cell cell) {
    return std::ranges::binary_search(layout.stairs, cell) ||
           (cell >= per_floor && std::ranges::binary_search(layout.stairs, cell - per_floor));
  };
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < per_floor * layout.floors; ++cell) {
    const Point p = point_of(layout.size, cell % per_floor);
    if (exists(p) && !has_stairs(cell) &&
        std::ranges::all_of(compass, [&](Point step) { return exists(p + step); })) {
      cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace

std::vector<Crossing> place_crossings(const Layout& layout, double share, Random random) {
  std::vector<Cell> tries = inner_cells(layout);
  random.shuffle(tries);
  tries.resize(share_of(share, static_cast<std::uint32_t>(tries.size())));

  const auto total = static_cast<Cell>(layout.size.area() * layout.floors);
  const auto offset = side_offsets(layout.size.width);
  DisjointSets joined(total);
  std::vector<bool> is_mouth(total);
  std::vector<Crossing> crossings;
  for (const Cell cell : tries) {
    if (is_mouth[cell]) continue;
    const auto ends_of = [&](int side) {
      const Cell a = joined.find(cell + offset[side]);
      const Cell b = joined.find(cell + offset[opposite(side)]);
      return std::pair{std::min(a, b), std::max(a, b)};
    };
    const auto vertical = ends_of(north);
    const auto horizontal = ends_of(east);
    if (vertical.first == vertical.second || horizontal.first == horizontal.second ||
        vertical == horizontal) {
      continue;
    }
    joined.unite(vertical.first, vertical.second);
    joined.unite(horizontal.first, horizontal.second);
    for (const Cell step : offset) is_mouth[cell + step] = true;
    crossings.push_back({cell, random.below(2) == 0});
  }
  std::ranges::sort(crossings, {}, &Crossing::cell);
  return crossings;
}

void open_crossings(Maze& maze, const Watcher& watcher) {
  const auto offset = side_offsets(maze.layout().size.width);
  for (const auto [cell, horizontal] : maze.layout().crossings) {
    const int over = horizontal ? north : east;
    const int under = horizontal ? east : north;
    open_passage(maze, cell, over, watcher);
    open_passage(maze, cell, opposite(over), watcher);
    open_passage(maze, cell + offset[under], opposite(under), watcher);
  }
}

}  // namespace hedgerow
