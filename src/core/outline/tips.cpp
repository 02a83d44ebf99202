// Chooses the start and the goal of a maze that fills an outline.

#include <algorithm>

#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "outline/fit.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t unit = FixedPoint::unit;

/// Returns the steps from one cell to each cell of the first floor, as if there were no inner
/// walls.
std::vector<std::int64_t> steps_from(const Maze& maze, Cell per_floor, Cell source) {
  std::vector<std::int64_t> steps(per_floor, -1);
  steps[source] = 0;
  flood_across_sides(maze, {source}, [&](Cell cell, int side) {
    const Cell next = maze.across(cell, side);
    if (next >= per_floor || steps[next] >= 0) return no_cell;
    steps[next] = steps[cell] + 1;
    return next;
  });
  return steps;
}

}  // namespace

Ends ends_at_tips(const Maze& maze) {
  const Geometry& geometry = *Access::mesh(maze)->geometry();
  const Cell per_floor = geometry.cell_count();
  const Boundary boundary(maze);
  std::vector<Cell> doors;
  Polyline places(per_floor);  // Each cell's door, or its centre if it has none.
  for (Cell cell = 0; cell < per_floor; ++cell) {
    places[cell] = geometry.center(cell);
    if (boundary.touches(cell)) doors.push_back(cell);
    for (int side = 0; side < geometry.sides(cell); ++side) {
      if (!boundary.is_outer(cell, side)) continue;
      places[cell] = (geometry.position(geometry.corner(cell, side)) +
                      geometry.position(geometry.corner(cell, side + 1))) /
                     2;
    }
  }
  if (doors.size() < 2) doors = {0, per_floor - 1};

  // How far a door sticks out is its distance from the centroid of the cells near it.
  const std::int64_t reach = std::max(integer_sqrt(per_floor) * unit / 3, 3 * unit);
  std::vector<std::int64_t> sticks_out(per_floor);
  for (const Cell door : doors) {
    FixedPoint sum;
    std::int64_t count = 0;
    for (Cell cell = 0; cell < per_floor; ++cell) {
      if (squared_distance(geometry.center(cell), places[door]) > reach * reach) continue;
      sum = sum + geometry.center(cell);
      ++count;
    }
    sticks_out[door] = distance(sum / std::max<std::int64_t>(count, 1), places[door]);
  }

  constexpr std::int64_t tip_weight = 12;
  const auto farthest_from = [&](Cell source) {
    const std::vector<std::int64_t> steps = steps_from(maze, per_floor, source);
    return std::ranges::max(doors, {}, [&](Cell door) {
      const std::int64_t straight = distance(places[door], places[source]);
      return door == source ? -1 : steps[door] * unit + straight + tip_weight * sticks_out[door];
    });
  };
  Cell goal =
      farthest_from(std::ranges::max(doors, {}, [&](Cell door) { return sticks_out[door]; }));
  Cell start = farthest_from(goal);
  const FixedPoint offset = geometry.center(goal) - geometry.center(start);
  if (offset.x + offset.y < 0) std::swap(start, goal);
  return {start, {maze.id_count() - per_floor + goal}};
}

}  // namespace hedgerow
