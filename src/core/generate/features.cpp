#include "generate/features.hpp"

#include <algorithm>
#include <vector>

#include "base/disjoint_sets.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "hedgerow/maze.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// Returns the cells that have no stairs and have all eight neighbours. A crossing there cannot
/// disconnect anything.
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

std::vector<Cell> place_stairs(const Layout& layout, Cell per_floor, Random random) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < per_floor; ++cell) {
    if (layout.mask.empty() || layout.mask[cell]) cells.push_back(cell);
  }
  random.shuffle(cells);
  std::size_t offered = 1;
  while (4 * (offered + 1) * (offered + 1) <= cells.size()) ++offered;

  // Taking the cells in turn keeps a floor's stairs up apart from its stairs down.
  std::vector<Cell> stairs;
  for (int floor = 0; floor + 1 < layout.floors; ++floor) {
    for (std::size_t i = 0; i < offered; ++i) {
      stairs.push_back(floor * per_floor + cells[stairs.size() % cells.size()]);
    }
  }
  std::ranges::sort(stairs);
  return stairs;
}

std::vector<Crossing> place_crossings(const Layout& layout, double share, Random random) {
  std::vector<Cell> tries = inner_cells(layout);
  random.shuffle(tries);
  tries.resize(share_of(share, static_cast<std::uint32_t>(tries.size())));

  const auto total = static_cast<Cell>(layout.size.area() * layout.floors);
  const auto offset = side_offsets(layout.size.width);
  DisjointSets joined(total);
  std::vector<bool> is_entrance(total);
  std::vector<Crossing> crossings;
  for (const Cell cell : tries) {
    if (is_entrance[cell]) continue;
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
    for (const Cell step : offset) is_entrance[cell + step] = true;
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

void add_loops(Maze& maze, std::uint32_t count, Random random, const Watcher& watcher) {
  std::uint32_t closed = 0;
  for_each_pair(maze,
                [&](Cell cell, int side, Cell) { closed += maze.is_open(cell, side) ? 0 : 1; });
  if (count > closed) {
    throw usage_error(OptionName{"loops"}, ' ', count, " is too many: this maze has ",
                      counted(closed, "inner wall"), " to open; ask for ", closed, " or fewer");
  }
  Sampler sampler(random, count, closed);
  for_each_pair(maze, [&](Cell cell, int side, Cell) {
    if (!maze.is_open(cell, side) && sampler.take()) open_passage(maze, cell, side, watcher);
  });
}

void percolate(Maze& maze, double chance, Random random, const Watcher& watcher) {
  const std::uint32_t millionths = share_of(chance, million);
  for_each_pair(maze, [&](Cell cell, int side, Cell) {
    if (random.below(million) < millionths && !maze.is_open(cell, side))
      open_passage(maze, cell, side, watcher);
  });
}

void braid(Maze& maze, double share, Random random, const Watcher& watcher) {
  const auto is_dead_end = [&](Cell cell) { return open_sides(maze, cell) == 1; };
  std::vector<Cell> dead_ends;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (is_dead_end(cell)) dead_ends.push_back(cell);
  }
  random.shuffle(dead_ends);

  std::int64_t left = share_of(share, static_cast<std::uint32_t>(dead_ends.size()));
  std::vector<int> walls;
  std::vector<int> preferred;
  for (const Cell cell : dead_ends) {
    if (left <= 0) break;
    if (!is_dead_end(cell)) continue;
    walls.clear();
    preferred.clear();
    for (int side = 0; side < maze.sides(cell); ++side) {
      const Cell next = maze.across(cell, side);
      if (next == no_cell || maze.is_open(cell, side)) continue;
      walls.push_back(side);
      // Opening a wall between two dead ends removes both. We prefer that, unless only one is left
      // to remove.
      if (is_dead_end(next) == (left > 1)) preferred.push_back(side);
    }
    if (walls.empty()) continue;
    const std::vector<int>& choices = preferred.empty() ? walls : preferred;
    const int side = choices[random.below(static_cast<std::uint32_t>(choices.size()))];
    left -= is_dead_end(maze.across(cell, side)) ? 2 : 1;
    open_passage(maze, cell, side, watcher);
  }
}

void add_mud(Maze& maze, double share, Random random) {
  const Cell candidates = count_cells(maze) - 2;
  Sampler sampler(random, share_of(share, candidates), candidates);
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const bool is_end = cell == maze.ends.start || cell == maze.ends.goals.front();
    if (maze.contains(cell) && !is_end && sampler.take()) maze.costs.set_mud(cell);
  }
}

}  // namespace hedgerow
