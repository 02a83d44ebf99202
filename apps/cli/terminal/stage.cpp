#include "terminal/stage.hpp"

#include <algorithm>
#include <cmath>

#include "formats/json/json_text.hpp"
#include "model/access.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

/// The size of a floor, and the number of floors.
Location extent_of(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze != nullptr && Access::mesh(*maze) != nullptr) {
    const Spot extent = Access::mesh(*maze)->tiling().extent();
    return {static_cast<double>(extent.x) / Spot::unit, static_cast<double>(extent.y) / Spot::unit,
            maze->layout().floors};
  }
  const Size size = maze != nullptr ? maze->layout().size : std::get<Grid>(puzzle.board).size();
  return {static_cast<double>(size.width), static_cast<double>(size.height), 1};
}

}  // namespace

Stage::Stage(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      maze_(std::get_if<Maze>(&puzzle.board)),
      extent_(extent_of(puzzle)),
      screen_(fit_screen()) {}

Screen Stage::fit_screen() {
  const bool is_square = maze_ != nullptr && maze_->layout().shape == Shape::square &&
                         maze_->layout().crossings.empty();
  const std::vector<Scale> scales = maze_ == nullptr ? std::vector<Scale>{{2, 2}, {1, 1}}
                                    : is_square      ? std::vector<Scale>{{4, 2}, {2, 1}}
                                                     : std::vector<Scale>{{6, 2}, {4, 1}, {3, 1}};
  const Size terminal = terminal_size();
  Size needed;
  for (const Scale scale : scales) {
    scale_ = scale;
    const Point corner = pixel({extent_.x, extent_.y, extent_.floor - 1});
    const int rim = maze_ == nullptr ? scale.pen / 2 : scale.pen;
    const Size pixels{corner.x + rim, corner.y + rim};
    needed = {pixels.width, (pixels.height + 1) / 2 + 1};
    if (needed.width <= terminal.width && needed.height <= terminal.height) return Screen(pixels);
  }
  throw usage_error("to animate this maze the terminal must be ", needed, ", and it is ", terminal,
                    "; enlarge the window, or use a smaller maze");
}

Location Stage::center(Cell cell) const {
  if (maze_ != nullptr) return maze_->center(cell);
  const Point tile = std::get<Grid>(puzzle_->board).point(cell);
  return {tile.x + 0.5, tile.y + 0.5, 0};
}

Point Stage::pixel(Location location) const {
  const int shift = maze_ == nullptr ? -scale_.pen / 2 : 0;
  const auto scaled = [&](double value) {
    return static_cast<int>(std::min(value * scale_.unit, 1e9)) + shift;
  };
  return {scaled(location.x + location.floor * (std::ceil(extent_.x) + 1)), scaled(location.y)};
}

void Stage::paint_cell(Cell cell, Paint paint) {
  screen_.fill(pixel(center(cell)), scale_.pen, paint);
}

void Stage::paint_passage(Cell from, Cell to, Paint paint) {
  if (maze_ == nullptr || from == no_cell || center(from).floor != center(to).floor) return;
  const Point a = pixel(center(from));
  const Point b = pixel(center(to));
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

void Stage::paint_board(bool all_open) {
  if (maze_ != nullptr) {
    for_each_pair(*maze_, [&](Cell cell, int side, Cell next) {
      if (all_open || maze_->is_open(cell, side)) paint_passage(cell, next, Paint::floor);
    });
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

void Stage::paint_ends() {
  const Ends& ends = puzzle_->ends();
  for (const Cell goal : ends.goals) paint_cell(goal, Paint::goal);
  if (ends.start) paint_cell(*ends.start, Paint::start);
}

}  // namespace hedgerow::cli
