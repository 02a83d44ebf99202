#include "draw/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "hedgerow/solve.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"
#include "model/lattice.hpp"
#include "model/names.hpp"

namespace hedgerow {
namespace {

void check(std::uint64_t places, const DrawOptions& options) {
  if (places > max_drawn) {
    throw limit_error(places, " cells or tiles are too many to draw: the limit is ", max_drawn,
                      "; use --format pixels or text");
  }
  std::ignore = row_of(looks, options.look);
  if (options.background == options.wall_color) {
    throw usage_error(
        "the walls would be the colour of the background; change --wall-color or --background");
  }
  const bool size_is_sound = options.cell_size > 0 && options.cell_size <= 1000;
  if (!size_is_sound) throw usage_error("--cell-size must be above 0 and at most 1000 mm");
  const bool dpi_is_sound = !options.dpi || (*options.dpi >= 1 && *options.dpi <= 10'000);
  if (!dpi_is_sound) throw usage_error("--dpi must be from 1 to 10000");
  if (std::max({options.wall_color, options.path_color.value_or(0),
                options.background.value_or(0)}) > 0xFFFFFF)
    throw usage_error("a colour has six hex digits at most; use 0xRRGGBB");
  const bool walls_fit =
      !options.wall_width ||
      (*options.wall_width > 0 && *options.wall_width <= 0.6 * options.cell_size + 1e-9);
  if (!walls_fit) {
    throw usage_error(
        "--wall-width must be above 0 and leave room for the corridors; with --cell-size ",
        options.cell_size, ", use at most ", std::floor(60 * options.cell_size) / 100);
  }
}

Scene at_real_size(Scene sketch, const DrawOptions& options) {
  const double scale = options.cell_size * points_per_mm;
  Scene scene{.size = sketch.size * scale, .background = options.background, .grain = scale / 100};
  scene.place(std::move(sketch), scale, {}, false);
  return scene;
}

/// The doors of a regular maze's tiles. Nothing if it has an opening that is no end's.
std::optional<Plan::Doors> doors_of(const Grid& grid, const Maze& maze) {
  Plan::Doors doors;
  std::vector<Cell> ends = maze.ends.goals;
  if (maze.ends.start) ends.push_back(*maze.ends.start);
  for (const Cell end : ends) {
    for (int side = 0; side < 4; ++side) {
      const Point gap = tile_of(point_of(maze.layout().size, end)) + compass[side];
      if (maze.across(end, side) == no_cell && grid.is_floor(gap)) doors[end] = side;
    }
  }
  if (to_grid(maze).floor.count() + doors.size() != grid.floor.count()) return std::nullopt;
  return doors;
}

}  // namespace

Scene draw(const Maze& maze, const Path& path, const DrawOptions& options) {
  check(maze.id_count(), options);
  return at_real_size(
      sketch_maze(Plan(maze), path, options.distances ? distances(maze) : std::vector<double>{},
                  options),
      options);
}

Scene draw(const Grid& grid, const Path& path, const DrawOptions& options) {
  const std::optional<Maze> maze = to_maze(grid);
  const auto doors = maze ? doors_of(grid, *maze) : std::nullopt;
  check(maze && doors ? maze->id_count() : grid.size().area(), options);
  const std::vector<double> by_tile = options.distances ? distances(grid) : std::vector<double>{};
  if (!maze || !doors) return at_real_size(sketch_tiles(grid, path, by_tile, options), options);

  const Size cells = maze->layout().size;
  std::vector<double> by_cell(by_tile.empty() ? 0 : maze->id_count());
  for (Cell cell = 0; cell < by_cell.size(); ++cell)
    by_cell[cell] = by_tile[grid.cell(tile_of(point_of(cells, cell)))];
  return at_real_size(
      sketch_maze(Plan(*maze, *doors), path_in_cells(path, grid.size(), cells), by_cell, options),
      options);
}

}  // namespace hedgerow
