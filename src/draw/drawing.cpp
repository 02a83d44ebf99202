#include "draw/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/ends.hpp"
#include "base/errors.hpp"
#include "base/names.hpp"
#include "hedgerow/solve.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "model/shapes.hpp"

namespace hedgerow {

std::optional<Maze> cells_to_draw(const Grid& grid) {
  std::optional<Maze> maze = to_maze(grid);
  if (!maze) return std::nullopt;
  const Openings openings = Access::openings(*maze).value_or(Openings{});
  const auto is_at_an_end = [&](const auto& opening) { return is_end(maze->ends, opening.first); };
  const bool has_every_gap = to_grid(*maze).floor.count() + openings.size() == grid.floor.count();
  return has_every_gap && std::ranges::all_of(openings, is_at_an_end) ? maze : std::nullopt;
}

void refuse_wall_width_for_tiles(const DrawOptions& options) {
  if (!options.wall_width) return;
  throw usage_error(Code::conflict, "this maze is drawn as tiles, so each wall is as wide as a ",
                    "tile; leave out ", OptionName{"wall-width"});
}

void refuse_outlines(const DrawOptions& options) {
  if (options.look == Look::outlines) {
    throw usage_error(
        Code::conflict, Setting{"look", "outlines"},
        " is for cutting one maze, from svg, pdf or dxf; here, use lines or corridors");
  }
}

void check_can_draw(std::uint64_t places, const DrawOptions& options) {
  constexpr int largest_cell_mm = 1000;
  constexpr int highest_dpi = 10'000;
  check_drawable(places);
  std::ignore = row_of(looks, options.look);
  refuse_outlines(options);
  if (options.background == options.wall_color) {
    throw usage_error(Code::conflict, "the walls would be the colour of the background; change ",
                      OptionName{"wall-color"}, " or ", OptionName{"background"});
  }
  const bool size_is_sound = options.cell_size > 0 && options.cell_size <= largest_cell_mm;
  if (!size_is_sound)
    throw usage_error(OptionName{"cell-size"}, " must be above 0 and at most ", largest_cell_mm,
                      " mm");
  const bool dpi_is_sound = !options.dpi || (*options.dpi >= 1 && *options.dpi <= highest_dpi);
  if (!dpi_is_sound) throw usage_error(OptionName{"dpi"}, " must be from 1 to ", highest_dpi);
  if (std::max({options.wall_color, options.path_color.value_or(0),
                options.background.value_or(0)}) > 0xFFFFFF)
    throw usage_error("a colour has six hex digits at most; use 0xRRGGBB");
  if (options.wall_width) check_wall_width(*options.wall_width, options.cell_size);
}

void check_wall_width(double wall_mm, double cell_mm) {
  constexpr double thickest_wall_percent = 60;
  const double thickest = thickest_wall_percent * cell_mm;
  if (wall_mm > 0 && wall_mm <= thickest / 100 + 1e-9) return;
  throw usage_error(OptionName{"wall-width"}, " must be above 0 and leave room for the corridors; ",
                    "with cells ", std::round(100 * cell_mm) / 100, " mm across, use at most ",
                    std::floor(thickest) / 100);
}

Scene at_real_size(Scene sketch, const DrawOptions& options) {
  const double scale = options.cell_size * points_per_mm;
  Scene scene{.size = sketch.size * scale,
              .background = options.background,
              .grain = scale / grains_per_cell};
  scene.place(std::move(sketch), scale, {}, false);
  return scene;
}

void check_drawable(std::uint64_t places) {
  if (places <= max_drawn) return;
  throw limit_error(places, " cells or tiles are too many to draw: the limit is ", max_drawn,
                    "; use a smaller maze, or a format that is no drawing");
}

Scene draw_blank(const Layout& layout, const DrawOptions& options) {
  check_can_draw(checked_floor_cells(layout) * layout.floors, options);
  return at_real_size({PaperLayout::paper_size(measure_floor(layout).extent, layout.floors)},
                      options);
}

Scene draw(const Maze& maze, const Path& path, const DrawOptions& options) {
  check_can_draw(maze.id_count(), options);
  return draw(maze, path, options.distances ? heat_of_distances(distances(maze)) : Heat{}, options);
}

Scene draw(const Grid& grid, const Path& path, const DrawOptions& options) {
  // Before any distance is measured.
  if (options.distances)
    check_drawable(to_maze(grid) ? cells_in(grid.size()).area() : grid.size().area());
  return draw(grid, path, options.distances ? heat_of_distances(distances(grid)) : Heat{}, options);
}

Scene draw(const Maze& maze, const Path& path, const Heat& heat, const DrawOptions& options) {
  check_can_draw(maze.id_count(), options);
  return at_real_size(sketch_maze(PaperLayout(maze), path, heat, options), options);
}

Scene draw(const Grid& grid, const Path& path, const Heat& heat, const DrawOptions& options) {
  const std::optional<Maze> maze = cells_to_draw(grid);
  check_can_draw(maze ? maze->id_count() : grid.size().area(), options);
  if (!maze) return at_real_size(sketch_tiles(grid, path, heat, options), options);

  const Size cells = maze->layout().size;
  Heat by_cell{std::vector<double>(heat.values.empty() ? 0 : maze->id_count()), heat.most,
               heat.first_label, heat.last_label};
  for (Cell cell = 0; cell < by_cell.values.size(); ++cell)
    by_cell.values[cell] = heat.values[grid.cell(tile_of(point_of(cells, cell)))];
  return at_real_size(
      sketch_maze(PaperLayout(*maze), path_in_cells(path, grid.size(), cells), by_cell, options),
      options);
}

}  // namespace hedgerow
