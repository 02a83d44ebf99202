#include <array>

#include "draw/drawing.hpp"
#include "draw/symbols.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

constexpr double margin = 0.75;

Vec corner_at(Point post) { return {margin + post.x, margin + post.y}; }

/// Whether two walls meet only at this post. Rounding them would show a gap that is no way through.
bool is_a_pinch(const Grid& grid, Point post) {
  const auto is_floor = [&](int dx, int dy) { return grid.is_floor(post + Point{dx, dy}); };
  return is_floor(0, 0) == is_floor(-1, -1) && is_floor(-1, 0) == is_floor(0, -1) &&
         is_floor(0, 0) != is_floor(-1, 0);
}

/// The edge of the grid stops a path too, wall or no wall.
Figure edge_of(const Grid& grid) {
  const auto [width, height] = grid.size();
  Figure figure;
  figure.add_polygon({corner_at({0, 0}), corner_at({width, 0}), corner_at({width, height}),
                      corner_at({0, height})});
  return figure;
}

/// The outlines of the masses of wall, with their corners rounded by `radius`.
Figure wall_outlines(const Grid& grid, double radius) {
  const Size posts{grid.size().width + 1, grid.size().height + 1};
  constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  std::vector<Edge> boundary;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    for (int side = 0; side < 4 && !grid.floor.at(p); ++side) {
      if (grid.size().contains(p + compass[side]) && !grid.floor.at(p + compass[side])) continue;
      boundary.emplace_back(cell_at(posts, p + corners[side]),
                            cell_at(posts, p + corners[(side + 1) % 4]));
    }
  }
  Figure figure;
  for (const Stroke& loop : join_boundary(std::move(boundary))) {
    const auto at = [&](std::size_t i) {
      return corner_at(point_of(posts, loop[i % (loop.size() - 1)]));
    };
    const auto rounding = [&](std::size_t i) {
      return is_a_pinch(grid, point_of(posts, loop[i])) ? 0 : radius;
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

}  // namespace

Vec tile_center(Point tile) { return corner_at(tile) + Vec{0.5, 0.5}; }

Scene sketch_tiles(const Grid& grid, const Path& path, std::span<const double> distances,
                   const DrawOptions& options) {
  const auto center = [&](Cell tile) { return tile_center(grid.point(tile)); };
  const CellPainter square = [&](Cell tile, Figure& figure) {
    const Vec corner = corner_at(grid.point(tile));
    figure.add_polygon({corner, corner + Vec{1, 0}, corner + Vec{1, 1}, corner + Vec{0, 1}});
  };
  Scene scene{corner_at({grid.size().width, grid.size().height}) + Vec{margin, margin}};
  if (!distances.empty())
    scene.groups.push_back(
        heat_group(distances, square, {.figure = {}, .stroke_width = 0.04, .filled = true}));
  scene.groups.push_back(cost_group(grid.costs, distances.empty() ? square : nullptr, center, 1));
  scene.groups.push_back({"edge", {{edge_of(grid), 0x999999, 0.04}}});
  const double radius = options.look == Look::corridors ? 0.45 : 0;
  scene.groups.push_back(
      {"walls",
       {{.figure = wall_outlines(grid, radius), .color = options.wall_color, .filled = true}}});

  Figure line;
  for (auto at = path.begin(); at != path.end();) {
    const Vec here = center(*at++);
    if (line.steps().empty()) line.move_to(here);
    at == path.end() ? line.line_to(here) : line.curve_to(here, midway(here, center(*at)));
  }
  scene.groups.push_back(
      {"solution", {{std::move(line), options.path_color.value_or(usual_path_color), 0.32}}});

  Mark signs{.figure = {}, .color = options.wall_color, .filled = true};
  if (grid.ends.start) signs.figure.add_disc(center(*grid.ends.start), 0.3);
  for (const Cell goal : grid.ends.goals) add_star(center(goal), 0.44, signs.figure);
  scene.groups.push_back({"ends", {std::move(signs)}});
  if (!distances.empty()) add_heat_legend(distances, options.wall_color, scene);
  return scene;
}

}  // namespace hedgerow
