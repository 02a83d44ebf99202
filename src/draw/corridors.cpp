#include <algorithm>

#include "draw/looks.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// In a ring, the corridor is an arc from the first way in or out to the last.
void add_ring_corridor(const Plan& plan, Cell cell, const std::vector<int>& open, Figure& figure) {
  const Maze& maze = plan.maze();
  const Vec about = plan.pivot(plan.floor_of(cell));
  const std::vector<Edge> sides = plan.sides(cell);
  std::vector<Vec> stops;
  for (const int side : open) {
    const bool is_radial = plan.is_arc(sides[side]);
    stops.push_back(is_radial ? plan.hub(cell, side) : plan.port(cell, side));
    if (!is_radial) continue;
    figure.move_to(stops.back());
    figure.line_to(plan.port(cell, side));
  }
  const bool has_a_mark = maze.sides(cell) > std::ssize(sides) || maze.costs.at(cell) > 1 ||
                          cell == maze.ends.start || std::ranges::count(maze.ends.goals, cell) != 0;
  if (open.empty() || has_a_mark || (open.size() == 1 && !plan.is_arc(sides[open[0]])))
    stops.push_back(plan.center(cell));
  const auto [first, last] = std::ranges::minmax(
      stops, {}, [&](Vec stop) { return (plan.center(cell) - about).cross(stop - about); });
  figure.move_to(first);
  figure.arc_to(last, about);
}

/// A stroke with no length draws nothing in some programs.
void add_dot(Vec at, Figure& figure) {
  figure.move_to(at - Vec{0.01, 0});
  figure.line_to(at + Vec{0.01, 0});
}

}  // namespace

Figure silhouette(const Plan& plan) {
  const Maze& maze = plan.maze();
  std::vector<Edge> boundary;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (!maze.contains(cell) || plan.crossing(cell)) continue;
    const std::vector<Edge> sides = plan.sides(cell);
    for (int side = 0; side < std::ssize(sides); ++side) {
      if (maze.across(cell, side) == no_cell) boundary.push_back(sides[side]);
    }
  }
  Figure figure;
  for (const Stroke& stroke : join_boundary(std::move(boundary))) plan.trace(stroke, figure);
  return figure;
}

void add_corridors_of(const Plan& plan, Cell cell, Figure& figure) {
  std::vector<int> open;
  for (int side = 0, count = static_cast<int>(plan.sides(cell).size()); side < count; ++side) {
    if (plan.maze().is_open(cell, side) || plan.door(cell) == side) open.push_back(side);
  }
  if (open.empty()) return add_dot(plan.center(cell), figure);
  if (plan.is_in_a_ring(cell)) return add_ring_corridor(plan, cell, open, figure);
  for (const int side : open) {
    figure.move_to(plan.center(cell));
    figure.line_to(plan.port(cell, side) +
                   plan.outward(cell, side) * (plan.is_mouth(cell, side) ? 0.2 : 0));
  }
}

Figure corridor_lines(const Plan& plan) {
  const Maze& maze = plan.maze();
  const bool has_rings = plan.is_arc(plan.sides(0)[0]);
  std::vector<Edge> passages;
  std::vector<bool> joined(maze.id_count());
  for_each_passage(maze, [&](Cell a, Cell b) {
    if (has_rings || plan.floor_of(a) != plan.floor_of(b)) return;
    passages.emplace_back(a, b);
    joined[a] = joined[b] = true;
  });
  const Locate center = [&](Cell cell) { return plan.center(cell); };
  Figure figure = trace_strokes(join_edges(passages, center), center);
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell) && !joined[cell]) add_corridors_of(plan, cell, figure);
    if (const auto door = plan.door(cell)) {
      figure.move_to(plan.hub(cell, *door));
      figure.line_to(plan.port(cell, *door) + plan.outward(cell, *door) * 0.2);
    }
  }
  return figure;
}

Figure bridge_rails(const Plan& plan, double half_width) {
  Figure figure;
  for (const auto [cell, tunnel_is_horizontal] : plan.maze().layout().crossings) {
    const Vec along = tunnel_is_horizontal ? Vec{0, 0.5} : Vec{0.5, 0};
    for (const double side : {-2 * half_width, 2 * half_width}) {
      figure.move_to(plan.center(cell) + along.turned() * side - along);
      figure.line_to(plan.center(cell) + along.turned() * side + along);
    }
  }
  return figure;
}

}  // namespace hedgerow
