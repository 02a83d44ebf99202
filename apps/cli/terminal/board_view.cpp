#include "terminal/board_view.hpp"

#include <algorithm>
#include <cmath>

#include "jobs/boards.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {

BoardScale BoardScale::to_fit(const Layout& layout, bool is_grid) {
  using UnitsAndPens = std::vector<std::pair<int, int>>;
  const bool is_square =
      layout.shape == Shape::square && layout.crossings.empty() && !layout.geometry.pointer;
  const Size terminal = terminal_size();
  Size needed;
  for (const auto& [unit, pen] : is_grid     ? UnitsAndPens{{2, 2}, {1, 1}}
                                 : is_square ? UnitsAndPens{{4, 2}, {2, 1}}
                                             : UnitsAndPens{{6, 2}, {4, 1}, {3, 1}}) {
    const BoardScale scale{extent_of(layout), is_grid, unit, pen};
    needed = {scale.pixels().width, (scale.pixels().height + 1) / 2 + 1};
    if (needed.width <= terminal.width && needed.height <= terminal.height) return scale;
  }
  throw usage_error("to animate this maze the terminal must be ", needed, ", and it is ", terminal,
                    "; enlarge the window, or use a smaller maze");
}

Point BoardScale::pixel(Location location) const {
  const int shift = is_grid ? -pen / 2 : 0;
  const auto scaled = [&](double value) {
    return static_cast<int>(std::min(value * unit, 1e9)) + shift;
  };
  return {scaled(location.x + location.floor * (std::ceil(extent.x) + 1)), scaled(location.y)};
}

Size BoardScale::pixels() const {
  const Point corner = pixel({extent.x, extent.y, extent.floor - 1});
  const int rim = is_grid ? pen / 2 : pen;
  return {corner.x + rim, corner.y + rim};
}

BoardView::BoardView(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      maze_(std::get_if<Maze>(&puzzle.board)),
      scale_(BoardScale::to_fit(layout_of(puzzle), maze_ == nullptr)),
      screen_(scale_.pixels()) {}

Location BoardView::center(Cell cell) const {
  if (maze_ != nullptr) return maze_->center(cell);
  const Point tile = std::get<Grid>(puzzle_->board).point(cell);
  return {tile.x + 0.5, tile.y + 0.5, 0};
}

void BoardView::paint_cell(Cell cell, Paint paint) {
  screen_.fill(scale_.pixel(center(cell)), scale_.pen, paint);
}

void BoardView::paint_passage(Cell from, Cell to, Paint paint) {
  if (maze_ == nullptr || from == no_cell || center(from).floor != center(to).floor) return;
  const Point a = scale_.pixel(center(from));
  const Point b = scale_.pixel(center(to));
  const int length = std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
  const bool is_tunnel = !maze_->layout().crossings.empty() && length > scale_.unit + 1;
  for (int i = scale_.pen; i <= length - scale_.pen; ++i) {
    if (is_tunnel && std::abs(2 * i - length) <= 2 * scale_.pen) continue;
    const auto between = [&](int p, int q) {
      return static_cast<int>(std::lround(p + (q - p) * static_cast<double>(i) / length));
    };
    screen_.fill({between(a.x, b.x), between(a.y, b.y)}, scale_.pen, paint);
  }
}

void BoardView::paint_board(bool all_open) {
  if (maze_ != nullptr) {
    for (Cell cell = 0; cell < maze_->id_count(); ++cell) {
      for (const Cell next : neighbors_of(*puzzle_, cell, !all_open)) {
        if (next > cell) paint_passage(cell, next, Paint::floor);
      }
    }
    for (Cell cell = 0; cell < maze_->id_count(); ++cell) {
      if (maze_->contains(cell))
        paint_cell(cell, maze_->costs.at(cell) > 1 && !all_open ? Paint::mud : Paint::floor);
    }
  } else {
    const Grid& grid = std::get<Grid>(puzzle_->board);
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      if (grid.floor.at(grid.point(tile)))
        paint_cell(tile, grid.costs.at(tile) > 1 ? Paint::mud : Paint::floor);
    }
  }
  if (!all_open) paint_ends();
}

void BoardView::paint_ends() {
  const Ends& ends = puzzle_->ends();
  for (const Cell goal : ends.goals) paint_cell(goal, Paint::goal);
  if (ends.start) paint_cell(*ends.start, Paint::start);
}

}  // namespace hedgerow::cli
