#include "draw/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "hedgerow/solve.hpp"
#include "model/compass.hpp"
#include "model/contents.hpp"
#include "model/lattice.hpp"

namespace hedgerow {
namespace {

constexpr Color attempt_color = 0x1F6FEB;

/// Draws a cross or a ring. It has a white rim, so that it also shows on a wall.
Group fault_sign(Vec at, double radius, bool is_cross) {
  Figure figure;
  if (is_cross) {
    for (const Vec arm : {Vec{radius, radius}, Vec{radius, -radius}})
      figure.add_line(at - arm, at + arm);
  } else {
    figure.add_disc(at, radius);
  }
  return {"fault", {{figure, 0xFFFFFF, 0.9 * radius}, {figure, default_path_color, 0.5 * radius}}};
}

/// A grid is always drawn as tiles here, because the steps of an attempt are counted in tiles.
Scene sketch_attempt(const Grid& grid, const CheckResult& attempt, const DrawOptions& options) {
  Scene scene = sketch_tiles(grid, attempt.path, {}, options);
  const bool has_target = attempt.fault && attempt.fault->toward != no_cell;
  const Cell tile = has_target ? attempt.fault->toward : attempt.path.back();
  if (!attempt.correct())
    scene.groups.push_back(fault_sign(tile_center(grid.point(tile)), 0.32, !attempt.valid()));
  return scene;
}

Scene sketch_attempt(const Maze& maze, const CheckResult& attempt, const DrawOptions& options) {
  const PaperLayout paper(maze);
  Scene scene = sketch_maze(paper, attempt.path, {}, options);
  if (attempt.correct()) return scene;
  const Cell last = attempt.path.back();
  const Cell target = attempt.fault ? attempt.fault->toward : no_cell;
  const auto side = maze.side_towards(last, target);
  const Vec at = side && *side < paper.sides(last) && attempt.fault &&
                         attempt.fault->reason == Fault::Reason::wall
                     ? paper.port(last, *side)
                     : paper.center(maze.contains(target) ? target : last);
  scene.groups.push_back(fault_sign(at, 0.22, !attempt.valid()));
  return scene;
}

}  // namespace

std::uint64_t place_count(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return maze != nullptr ? maze->id_count() : std::get<Grid>(puzzle.board).size().area();
}

std::optional<Maze> cells_to_draw(const Grid& grid) {
  std::optional<Maze> maze = to_maze(grid);
  if (!maze) return std::nullopt;
  const Openings openings = Access::openings(*maze).value_or(Openings{});
  const auto is_at_an_end = [&](const auto& opening) { return is_end(maze->ends, opening.first); };
  const bool has_every_gap = to_grid(*maze).floor.count() + openings.size() == grid.floor.count();
  return has_every_gap && std::ranges::all_of(openings, is_at_an_end) ? maze : std::nullopt;
}

Path line_to_draw(const Puzzle& puzzle, const Solution& solution) {
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  // In a regular maze, the waypoints are simply the corners of the path.
  if (solution.waypoints.empty() || grid == nullptr || cells_to_draw(*grid)) return solution.path;
  Path line;
  for (const Cell tile : solution.waypoints) line.append(tile);
  return line;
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
  constexpr int max_cell_mm = 1000;
  constexpr int max_dpi = 10'000;
  check_drawable(places);
  std::ignore = row_of(looks, options.look);
  refuse_outlines(options);
  if (options.background == options.wall_color) {
    throw usage_error(Code::conflict, "the walls would be the colour of the background; change ",
                      OptionName{"wall-color"}, " or ", OptionName{"background"});
  }
  const bool is_size_valid = options.cell_size > 0 && options.cell_size <= max_cell_mm;
  if (!is_size_valid)
    throw usage_error(OptionName{"cell-size"}, " must be above 0 and at most ", max_cell_mm, " mm");
  const bool is_dpi_valid = !options.dpi || (*options.dpi >= 1 && *options.dpi <= max_dpi);
  if (!is_dpi_valid) throw usage_error(OptionName{"dpi"}, " must be from 1 to ", max_dpi);
  if (std::max({options.wall_color, options.path_color.value_or(0),
                options.background.value_or(0)}) > 0xFFFFFF)
    throw usage_error("a colour has six hex digits at most; use 0xRRGGBB");
  if (options.wall_width) check_wall_width(*options.wall_width, options.cell_size);
}

void check_wall_width(double wall_mm, double cell_mm) {
  constexpr double max_wall_percent = 60;
  const double max_hundredths = max_wall_percent * cell_mm;
  if (wall_mm > 0 && wall_mm <= max_hundredths / 100 + 1e-9) return;
  throw usage_error(OptionName{"wall-width"}, " must be above 0 and leave room for the corridors; ",
                    "with cells ", std::round(100 * cell_mm) / 100, " mm across, use at most ",
                    std::floor(max_hundredths) / 100);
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
  if (places <= max_drawn_places) return;
  throw limit_error(places, " cells or tiles are too many to draw: the limit is ", max_drawn_places,
                    "; use a smaller maze, or a format that is not a drawing");
}

Scene draw(const Maze& maze, const Path& path, const DrawOptions& options) {
  check_can_draw(maze.id_count(), options);
  return draw(maze, path, options.distances ? heat_of_distances(distances(maze)) : Heat{}, options);
}

Scene draw(const Grid& grid, const Path& path, const DrawOptions& options) {
  // The size is checked first, so that no time is spent on the distances of a grid that is too
  // large.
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
  Heat by_cell{std::vector<double>(heat.values.empty() ? 0 : maze->id_count()), heat.max_value,
               heat.first_label, heat.last_label};
  for (Cell cell = 0; cell < by_cell.values.size(); ++cell)
    by_cell.values[cell] = heat.values[grid.cell(tile_of(point_of(cells, cell)))];
  return draw(*maze, path_in_cells(path, grid.size(), cells), by_cell, options);
}

Scene draw_attempt(const Puzzle& puzzle, const CheckResult& attempt, const DrawOptions& options) {
  DrawOptions look = options;
  look.path_color = options.path_color.value_or(attempt_color);
  check_can_draw(place_count(puzzle), look);
  return at_real_size(
      std::visit([&](const auto& board) { return sketch_attempt(board, attempt, look); },
                 puzzle.board),
      look);
}

}  // namespace hedgerow
