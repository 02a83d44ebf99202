#include "model/lattice.hpp"

#include <algorithm>
#include <array>

#include "model/access.hpp"
#include "solve/kernels/corridor_search.hpp"
#include "solve/kernels/kernels.hpp"

namespace hedgerow {
namespace {

bool is_cell(Point tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }

/// The cell that a tile is, or else the cells on either side of it.
void add_cells_at(const Grid& grid, Point tile, Size cells, std::vector<Cell>& found) {
  for (const Point step : {Point{0, 0}, compass[0], compass[1], compass[2], compass[3]}) {
    const Point p = tile + step;
    if (is_cell(p) && grid.is_floor(p)) found.push_back(cell_at(cells, {p.x / 2, p.y / 2}));
  }
}

void add_move(std::vector<std::uint8_t>& moves, Point from, Point to) {
  if (from == to) return;
  moves.push_back(
      static_cast<std::uint8_t>(std::ranges::find(compass, to - from) - compass.begin()));
}

}  // namespace

Solution corridor_kernel(const SquarePassages& passages, const SearchEnds& ends) {
  CorridorSearch search(passages);
  auto way = search.run(std::array{ends.start()}, ends.goals());
  if (!way) return {.explored = search.explored()};
  return {.outcome = Solution::Outcome::solved,
          .path = Access::path(passages.north.size().width, way->from, std::move(way->moves)),
          .explored = search.explored()};
}

std::optional<Solution> lattice_kernel(const Grid& grid, const SearchEnds& ends) {
  const Size cells{grid.size().width / 2, grid.size().height / 2};
  // A goal between cells is a step farther than its cells, so it cannot race other goals fairly.
  const bool goals_alike =
      ends.goals().size() == 1 ||
      std::ranges::all_of(ends.goals(), [&](Cell goal) { return is_cell(grid.point(goal)); });
  if (!goals_alike || ends.is_goal(ends.start()) || cells.area() > CorridorSearch::max_cells ||
      !is_lattice(grid)) {
    return std::nullopt;
  }

  const Point start = grid.point(ends.start());
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  add_cells_at(grid, start, cells, starts);
  for (const Cell goal : ends.goals()) add_cells_at(grid, grid.point(goal), cells, goals);
  CorridorSearch search(lattice_passages(grid));
  const auto way = search.run(starts, goals);
  // Each cell but the very first was reached through a tile of its own.
  Solution solution{.explored = std::max<std::uint64_t>(2 * search.explored(), 2) - 1};
  if (!way) return solution;

  std::vector<std::uint8_t> moves;
  moves.reserve(2 * way->moves.size() + 2);
  add_move(moves, start, tile_of(point_of(cells, way->from)));
  const std::size_t lead = moves.size();
  moves.resize(lead + 2 * way->moves.size());
  std::uint8_t* out = moves.data() + lead;
  for (const std::uint8_t move : way->moves) {
    *out++ = move;
    *out++ = move;
  }
  if (ends.goals().size() == 1) {
    add_move(moves, tile_of(point_of(cells, way->to)), grid.point(ends.goals().front()));
  }
  solution.outcome = Solution::Outcome::solved;
  solution.path = Access::path(grid.size().width, ends.start(), std::move(moves));
  solution.explored = std::max<std::uint64_t>(solution.explored, solution.path.steps() + 1);
  return solution;
}

}  // namespace hedgerow
