// Draws a Grid tile by tile, for grids that are not regular mazes.

#include <array>

#include "draw/drawing.hpp"
#include "draw/symbols.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

constexpr double margin = 0.75;

Vec corner_at(Point post) { return {margin + post.x, margin + post.y}; }

/// Returns the outlines of the walls in the rectangle of tiles from `first` to `last`, with their
/// corners rounded by `radius`.
Figure wall_outlines(const Grid& grid, Point first, Point last, double radius) {
  const Size posts{grid.size().width + 1, grid.size().height + 1};
  constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const auto is_wall = [&](Point p) {
    return p.x >= first.x && p.y >= first.y && p.x <= last.x && p.y <= last.y && !grid.floor.at(p);
  };
  std::vector<Edge> boundary;
  for (Point p = first; p.y <= last.y;
       p = p.x < last.x ? Point{p.x + 1, p.y} : Point{first.x, p.y + 1}) {
    for (int side = 0; side < 4 && is_wall(p); ++side) {
      if (is_wall(p + compass[side])) continue;
      boundary.emplace_back(cell_at(posts, p + corners[side]),
                            cell_at(posts, p + corners[(side + 1) % 4]));
    }
  }
  Figure figure;
  for (const Stroke& loop : join_boundary(std::move(boundary))) {
    const auto at = [&](std::size_t i) {
      return corner_at(point_of(posts, loop[i % (loop.size() - 1)]));
    };
    // Where two walls touch diagonally, rounding would show a gap that no path can use.
    const auto rounding = [&](std::size_t i) {
      return walls_touch_diagonally(grid, point_of(posts, loop[i])) ? 0 : radius;
    };
    figure.move_to(at(0) + (at(1) - at(0)) * rounding(0));
    for (std::size_t i = 1; i < loop.size(); ++i) {
      figure.line_to(at(i) + (at(i - 1) - at(i)) * rounding(i));
      figure.curve_to(at(i), at(i) + (at(i + 1) - at(i)) * rounding(i));
    }
    figure.close();
  }
  return figure;
}

/// An outline with holes cannot be split later, so a large grid is drawn in blocks. The blocks
/// overlap to hide the seams.
Group walls(const Grid& grid, const DrawOptions& options) {
  constexpr int block_tiles = 512;
  constexpr int overlap_tiles = 2;
  const double radius = options.look == Look::corridors ? 0.45 : 0;
  const auto [width, height] = grid.size();
  Group group{"walls"};
  for (int y = 0; y < height; y += block_tiles) {
    for (int x = 0; x < width; x += block_tiles) {
      const Point last{std::min(x + block_tiles + overlap_tiles, width) - 1,
                       std::min(y + block_tiles + overlap_tiles, height) - 1};
      group.marks.push_back({.figure = wall_outlines(grid, {x, y}, last, radius),
                             .color = options.wall_color,
                             .filled = true,
                             .has_holes = true});
    }
  }
  return group;
}

}  // namespace

bool walls_touch_diagonally(const Grid& grid, Point post) {
  const auto is_floor = [&](int dx, int dy) { return grid.is_floor(post + Point{dx, dy}); };
  return is_floor(0, 0) == is_floor(-1, -1) && is_floor(-1, 0) == is_floor(0, -1) &&
         is_floor(0, 0) != is_floor(-1, 0);
}

Vec tile_center(Point tile) { return corner_at(tile) + Vec{0.5, 0.5}; }

Scene sketch_tiles(const Grid& grid, const Path& path, const Heat& heat,
                   const DrawOptions& options) {
  refuse_wall_width_for_tiles(options);
  const auto center = [&](Cell tile) { return tile_center(grid.point(tile)); };
  const CellPainter square = [&](Cell tile, Figure& figure) {
    figure.add_rectangle(corner_at(grid.point(tile)), corner_at(grid.point(tile) + Point{1, 1}));
  };
  const Vec far_corner = corner_at({grid.size().width, grid.size().height});
  Scene scene{far_corner + Vec{margin, margin}};
  if (!heat.values.empty())
    scene.groups.push_back(
        heat_group(heat, square, {.figure = {}, .stroke_width = 0.04, .filled = true}));
  scene.groups.push_back(cost_group(grid.costs, heat.values.empty() ? square : nullptr, center, 1));
  // The grid is outlined, because its edge stops a path even where there is no wall.
  Figure edge;
  edge.add_rectangle(corner_at({0, 0}), far_corner);
  scene.groups.push_back({"edge", {{std::move(edge), 0x999999, 0.04}}});
  scene.groups.push_back(walls(grid, options));

  // Waypoints are joined by straight lines, since a rounded corner could cut through a wall.
  const auto is_leap = [&](Cell from, Cell to) {
    return (center(to) - center(from)).length() > 1.5;
  };
  const bool is_straight = std::adjacent_find(path.begin(), path.end(), is_leap) != path.end();
  Figure line;
  for (auto at = path.begin(); at != path.end();) {
    const Vec here = center(*at++);
    if (line.steps().empty()) line.move_to(here);
    is_straight || at == path.end() ? line.line_to(here)
                                    : line.curve_to(here, midway(here, center(*at)));
  }
  scene.groups.push_back(
      {"solution", {{std::move(line), options.path_color.value_or(default_path_color), 0.32}}});

  Mark signs{.figure = {}, .color = options.wall_color, .filled = true};
  if (grid.ends.start) signs.figure.add_disc(center(*grid.ends.start), 0.3);
  Mark on_walls{.figure = {}, .color = options.background.value_or(0xFFFFFF), .filled = true};
  for (const Cell goal : grid.ends.goals)
    add_star(center(goal), 0.44, (grid.floor.at(grid.point(goal)) ? signs : on_walls).figure);
  scene.groups.push_back({"ends", {std::move(signs), std::move(on_walls)}});
  add_heat_legend(heat, options.wall_color, scene);
  return scene;
}

}  // namespace hedgerow
