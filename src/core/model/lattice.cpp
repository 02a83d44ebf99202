#include "model/lattice.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/contents.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// Returns the 32 bits of a row of cells that become word `index` of a row of tiles.
Word half_word(std::span<const Word> row, std::size_t index) {
  return index / 2 < row.size() ? row[index / 2] >> (index % 2 * 32) : 0;
}

/// Returns every second bit of the two words of tiles that hold word `index` of a row of cells.
Word every_second_bit(std::span<const Word> row, std::size_t index, int first_bit) {
  const Word high = 2 * index + 1 < row.size() ? row[2 * index + 1] : 0;
  return gather_bits(row[2 * index] >> first_bit) | (gather_bits(high >> first_bit) << 32);
}

/// Calls `visit(tile)` for each floor tile in or beyond the outer wall of `cells`.
template <class Visit>
void for_each_gap(const Grid& grid, Size cells, Visit visit) {
  const Size inner{2 * cells.width, 2 * cells.height};
  for (int y = 0; y < grid.size().height; ++y) {
    const bool outer_row = y == 0 || y >= inner.height;
    for (int x = 0; x < grid.size().width; x = outer_row || x > 0 ? x + 1 : inner.width) {
      if (grid.floor.at({x, y})) visit(Point{x, y});
    }
  }
}

/// Returns the cell at a tile. For an opening in the outer wall, it returns the cell inside.
std::optional<Cell> cell_for_end(const Grid& grid, Size cells, Cell tile) {
  const Point p = grid.point(tile);
  const Point inside{std::clamp(p.x, 1, 2 * cells.width - 1),
                     std::clamp(p.y, 1, 2 * cells.height - 1)};
  if (inside.x % 2 == 0 || inside.y % 2 == 0 || !grid.floor.at(inside) || !grid.floor.at(p))
    return std::nullopt;
  return cell_at(cells, {inside.x / 2, inside.y / 2});
}

Maze masked_maze(const Maze& whole, std::vector<bool> mask) {
  Maze maze(Layout{.size = whole.layout().size, .mask = std::move(mask)});
  for_each_pair(maze, [&](Cell cell, int side, Cell) {
    if (whole.is_open(cell, side)) maze.set_open(cell, side, true);
  });
  return maze;
}

/// Returns false if a cost is not on a cell.
bool carry_over_costs(const Grid& grid, Maze& maze) {
  for (Cell tile = 0; tile < grid.costs.bound(); ++tile) {
    if (grid.costs.at(tile) == 1) continue;
    const Point p = grid.point(tile);
    if (p.x % 2 == 0 || p.y % 2 == 0 || !grid.is_floor(p)) return false;
    copy_cost(grid.costs, tile, maze.costs, cell_at(maze.layout().size, {p.x / 2, p.y / 2}));
  }
  return true;
}

/// Returns false if an end is neither on a cell nor in an opening.
bool carry_over_ends(const Grid& grid, Maze& maze) {
  const Size cells = maze.layout().size;
  if (grid.ends.start) {
    maze.ends.start = cell_for_end(grid, cells, *grid.ends.start);
    if (!maze.ends.start) return false;
  }
  for (const Cell tile : grid.ends.goals) {
    const auto goal = cell_for_end(grid, cells, tile);
    if (!goal) return false;
    maze.ends.goals.push_back(*goal);
  }
  return true;
}

}  // namespace

bool is_lattice(const Grid& grid) {
  if (grid.size().width < 2 || grid.size().height < 2) return false;
  for (int y = 0; y < grid.size().height; y += 2) {
    Word floor = 0;
    for (const Word word : grid.floor.row(y)) floor |= word;
    if ((floor & even_bits) != 0) return false;
  }
  return true;
}

SquarePassages lattice_passages(const Grid& grid, Size cells) {
  SquarePassages passages = closed_passages(cells);
  std::vector<Word> above(Access::stride(passages.north));
  for (int y = 0; y < cells.height; ++y) {
    const auto between = grid.floor.row(2 * y);
    const auto through = grid.floor.row(2 * y + 1);
    const auto north_open = passages.north.row(y);
    const auto west_open = passages.west.row(y);
    Word carry = 0;
    for (std::size_t i = 0; i < above.size(); ++i) {
      const Word here = every_second_bit(through, i, 1) & inside_row(cells.width, i);
      north_open[i] = here & above[i] & every_second_bit(between, i, 1);
      west_open[i] = here & ((here << 1) | carry) & every_second_bit(through, i, 0);
      carry = here >> 63;
      above[i] = here;
    }
  }
  return passages;
}

void wall_row_to_tiles(std::span<const Word> north_open, std::span<Word> tiles) {
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    tiles[i] = spread_bits(half_word(north_open, i)) << 1;
  }
}

void cell_row_to_tiles(std::span<const Word> west_open, int width, std::span<Word> tiles) {
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    tiles[i] = (spread_bits(half_word(west_open, i)) | odd_bits) & inside_row(2 * width, i);
  }
}

Path path_in_cells(const Path& path, Size tiles, Size cells) {
  Path result;
  Point before;
  for (const Cell tile : path) {
    Point p = point_of(tiles, tile);
    const Point from = std::exchange(before, p);
    // A diagonal step around a post skips a cell, so use that cell.
    if (tile != path.front() && from.x != p.x && from.y != p.y && p.x % 2 != p.y % 2)
      p = p.x % 2 == 1 ? Point{p.x, from.y} : Point{from.x, p.y};
    if (p.x % 2 == 0 || p.y % 2 == 0 || !cells.contains({p.x / 2, p.y / 2})) continue;
    const Cell cell = cell_at(cells, {p.x / 2, p.y / 2});
    if (result.empty()) {
      result = Access::path(cells.width, cell);
    } else if (cell != result.back()) {
      result.append(cell);
    }
  }
  return result;
}

Grid to_grid(const Maze& maze, std::optional<Size> tiles) {
  if (!maze.layout().is_flat()) {
    throw usage_error(Code::cannot_hold,
                      "tiles can show only one floor of square cells with no crossings");
  }
  check_contents(maze);
  const Size cells = maze.layout().size;
  if (tiles && cells_in(*tiles) != cells) {
    throw usage_error(Code::conflict, *tiles, " tiles do not suit ", cells, " cells; use ",
                      tiles_of(cells));
  }
  Grid grid(tiles.value_or(tiles_of(cells)));
  const auto tile = [&](Cell cell) { return tile_of(point_of(cells, cell)); };
  if (Access::mesh(maze) == nullptr) {
    for (int y = 0; y < cells.height; ++y) {
      wall_row_to_tiles(Access::passages(maze).north.row(y), grid.floor.row(2 * y));
      cell_row_to_tiles(Access::passages(maze).west.row(y), cells.width, grid.floor.row(2 * y + 1));
    }
  } else {
    for (Cell cell = 0; cell < maze.id_count(); ++cell)
      grid.floor.set(tile(cell), maze.contains(cell));
    for_each_pair(maze, [&](Cell cell, int side, Cell) {
      grid.floor.set(tile(cell) + compass[side], maze.is_open(cell, side));
    });
  }
  // Go from the highest id down, so that the costs are allocated once.
  for (Cell cell = maze.costs.bound(); cell-- > 0;) {
    if (maze.costs.at(cell) != 1) copy_cost(maze.costs, cell, grid.costs, grid.cell(tile(cell)));
  }
  if (maze.ends.start) grid.ends.start = grid.cell(tile(*maze.ends.start));
  for (const Cell goal : maze.ends.goals) grid.ends.goals.push_back(grid.cell(tile(goal)));
  return grid;
}

std::optional<Maze> to_maze(const Grid& grid) {
  check_contents(grid);
  const Size cells = cells_in(grid.size());
  if (cells.area() == 0 || !is_lattice(grid)) return std::nullopt;

  Maze maze = Access::plain_maze(lattice_passages(grid, cells));
  std::uint64_t floor_cells = 0;
  for (int y = 0; y < cells.height; ++y) {
    const auto row = grid.floor.row(2 * y + 1);
    for (std::size_t i = 0; i < row.size(); ++i) {
      floor_cells += count_bits(row[i] & odd_bits & inside_row(2 * cells.width, i));
    }
  }
  // Refuse a grid with floor that is not a cell, a passage or an opening, because it would be lost.
  std::uint64_t gaps = 0;
  Openings openings;
  for_each_gap(grid, cells, [&](Point gap) {
    const bool in_outer_wall = tiles_of(cells).contains(gap);
    const auto cell = in_outer_wall ? cell_for_end(grid, cells, grid.cell(gap)) : std::nullopt;
    if (!cell) return;
    ++gaps;
    openings[*cell] = gap.y == 0 ? north : gap.x == 0 ? west : gap.y % 2 == 0 ? south : east;
  });
  const std::uint64_t passages =
      Access::passages(maze).north.count() + Access::passages(maze).west.count();
  if (floor_cells == 0 || floor_cells + passages + gaps != grid.floor.count()) {
    return std::nullopt;
  }

  if (floor_cells < cells.area()) {
    std::vector<bool> mask(maze.id_count());
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      mask[cell] = grid.floor.at(tile_of(point_of(cells, cell)));
    }
    maze = masked_maze(maze, std::move(mask));
  }
  if (!carry_over_costs(grid, maze) || !carry_over_ends(grid, maze)) return std::nullopt;
  Access::set_openings(maze, std::move(openings));
  return maze;
}

}  // namespace hedgerow
