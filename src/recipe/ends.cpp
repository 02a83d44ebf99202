#include "recipe/ends.hpp"

#include <algorithm>

#include "analyze/farthest.hpp"
#include "model/access.hpp"
#include "model/outline.hpp"
#include "model/random.hpp"

namespace hedgerow {
namespace {

Spot spot_of(const Maze& maze, Cell cell) {
  if (Access::mesh(maze) != nullptr) return Access::mesh(maze)->center(cell);
  const Point p = point_of(maze.layout().size, cell);
  return {(2 * p.x + 1) * Spot::unit / 2, (2 * p.y + 1) * Spot::unit / 2};
}

/// The first cell of a floor with the lowest `score`, other than `taken`.
template <class Score>
Cell lowest_on_floor(const Maze& maze, int floor, Cell taken, Score score) {
  const Cell per_floor = maze.id_count() / maze.layout().floors;
  Cell best = no_cell;
  std::int64_t lowest = INT64_MAX;
  for (Cell cell = floor * per_floor; cell < (floor + 1) * per_floor; ++cell) {
    if (cell == taken || !maze.contains(cell)) continue;
    if (const std::int64_t value = score(spot_of(maze, cell)); value < lowest) {
      lowest = value;
      best = cell;
    }
  }
  return best;
}

Cell top_left(const Maze& maze) {
  if (maze.layout().is_plain()) return 0;
  return lowest_on_floor(maze, 0, no_cell, [](Spot spot) { return spot.x + spot.y; });
}

Cell bottom_right(const Maze& maze, Cell start) {
  if (maze.layout().is_plain()) return maze.id_count() - 1;
  return lowest_on_floor(maze, maze.layout().floors - 1, start,
                         [](Spot spot) { return -spot.x - spot.y; });
}

Cell middle(const Maze& maze, Cell start) {
  const Size size = maze.layout().size;
  if (maze.layout().is_plain()) return cell_at(size, {size.width / 2, size.height / 2});
  const Spot extent = Access::mesh(maze)->tiling().extent();
  return lowest_on_floor(maze, maze.layout().floors - 1, start, [&](Spot spot) {
    return squared_distance(spot, {extent.x / 2, extent.y / 2});
  });
}

template <class Keep>
std::vector<Cell> cells_where(const Maze& maze, Keep keep) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell) && keep(cell)) cells.push_back(cell);
  }
  return cells;
}

Ends farthest_apart(const Maze& maze, const Recipe& recipe, const std::vector<Cell>& cells) {
  const MazeGraph graph(maze);
  Flood flood(graph);
  const bool is_tree = recipe.loops == 0 && recipe.braid == 0;
  const FarthestPair pair = farthest_pair(flood, cells, is_tree, flood_allowance(graph.size()));
  return {std::min(pair.a, pair.b), {std::max(pair.a, pair.b)}};
}

Ends at_random(const Maze& maze, Random random) {
  const auto draw = [&](Cell taken) {
    for (;;) {
      const Cell cell = random.below(maze.id_count());
      if (cell != taken && maze.contains(cell)) return cell;
    }
  };
  const Cell start = draw(no_cell);
  return {start, {draw(start)}};
}

}  // namespace

Ends place_ends(const Maze& maze, const Recipe& recipe) {
  switch (recipe.ends) {
    case EndPlacement::farthest:
      return farthest_apart(maze, recipe, cells_where(maze, [](Cell) { return true; }));
    case EndPlacement::border: {
      const Outline outline(maze);
      return farthest_apart(maze, recipe,
                            cells_where(maze, [&](Cell cell) { return outline.touches(cell); }));
    }
    case EndPlacement::random: return at_random(maze, Random(recipe.seed, Stream::ends));
    default: {
      const Cell start = top_left(maze);
      const bool central = recipe.ends == EndPlacement::center;
      return {start, {central ? middle(maze, start) : bottom_right(maze, start)}};
    }
  }
}

}  // namespace hedgerow
