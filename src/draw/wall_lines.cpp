#include <array>
#include <cmath>

#include "draw/looks.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

/// Where passages cross, a wall of one line could not show which goes over. So each corridor is
/// drawn with its own two edges, on a lattice that cuts each cell into three by three.
Figure corridor_edges(const Plan& plan) {
  const Maze& maze = plan.maze();
  const Size cells = maze.layout().size;
  const Size lattice{3 * cells.width + 1, 3 * cells.height + 1};
  const auto per_floor = static_cast<std::uint32_t>(lattice.area());
  constexpr std::array<Point, 4> inner_corners{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};

  std::vector<Edge> edges;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const Point p = point_of(cells, cell % cells.area());
    const auto id = [&](Point within) {
      return plan.floor_of(cell) * per_floor + cell_at(lattice, Point{3 * p.x, 3 * p.y} + within);
    };
    for (int side = 0; side < 4 && maze.contains(cell); ++side) {
      const Point a = inner_corners[side];
      const Point b = inner_corners[(side + 1) % 4];
      const bool is_open = maze.is_open(cell, side) || plan.door(cell) == side;
      const bool has_tunnel = maze.across(cell, side) == no_cell && plan.crossing(cell);
      if (!is_open) edges.emplace_back(id(a), id(b));
      if (is_open || has_tunnel)
        edges.insert(edges.end(), {{id(a), id(a + compass[side])}, {id(b), id(b + compass[side])}});
    }
  }
  const Locate locate = [&](std::uint32_t id) {
    const auto along = [](int line) {
      return std::floor(line / 3.0) + std::array{0.0, weave_inset, 1 - weave_inset}[line % 3];
    };
    const Point p = point_of(lattice, id % per_floor);
    return plan.origin(static_cast<int>(id / per_floor)) + Vec{along(p.x), along(p.y)};
  };
  return trace_strokes(join_edges(edges, locate), locate);
}

}  // namespace

Figure wall_lines(const Plan& plan) {
  const Maze& maze = plan.maze();
  if (!maze.layout().crossings.empty()) return corridor_edges(plan);
  std::vector<Edge> walls;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (!maze.contains(cell)) continue;
    const std::vector<Edge> sides = plan.sides(cell);
    for (int side = 0; side < std::ssize(sides); ++side) {
      if (!maze.is_open(cell, side) && plan.door(cell) != side && maze.across(cell, side) > cell)
        walls.push_back(sides[side]);
    }
  }
  Figure figure;
  for (const Stroke& stroke : join_edges(walls, [&](std::uint32_t id) { return plan.point(id); }))
    plan.trace(stroke, figure);
  return figure;
}

}  // namespace hedgerow
