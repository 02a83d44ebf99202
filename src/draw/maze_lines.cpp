#include "draw/maze_lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "model/compass.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

/// Calls `visit(point, others)` for each point. `others` holds the far ends of the point's edges.
template <class Visit>
void for_each_junction(const std::vector<Edge>& edges, Visit visit) {
  std::vector<Edge> both_ways = edges;
  for (const auto& [a, b] : edges) both_ways.emplace_back(b, a);
  std::ranges::sort(both_ways);
  std::vector<std::uint32_t> others;
  for (std::size_t i = 0; i < both_ways.size(); ++i) {
    others.push_back(both_ways[i].second);
    if (i + 1 < both_ways.size() && both_ways[i + 1].first == both_ways[i].first) continue;
    visit(both_ways[i].first, others);
    others.clear();
  }
}

/// Draws walls that curve around every corner and branch like a plant. A wall that ends on
/// `outline` meets it without curving.
Figure flowing_walls(const PaperLayout& paper, const std::vector<Edge>& walls,
                     const std::vector<Edge>& outline) {
  std::vector<std::uint32_t> on_outline;
  for (const auto& [a, b] : outline) on_outline.insert(on_outline.end(), {a, b});
  std::ranges::sort(on_outline);

  // Each piece runs from the middle of one wall to the middle of another, or to the end of a wall.
  // Those points get numbers so that the pieces can be joined into strokes.
  std::vector<Vec> places;
  std::map<Edge, std::uint32_t> numbers;
  const auto number = [&](std::uint32_t a, std::uint32_t b) {
    const auto [found, is_new] =
        numbers.try_emplace(std::minmax(a, b), static_cast<std::uint32_t>(places.size()));
    if (is_new) places.push_back(midway(paper.point(a), paper.point(b)));
    return found->second;
  };
  std::vector<Edge> pieces;
  std::map<Edge, Vec> controls;
  for_each_junction(walls, [&](std::uint32_t point, const std::vector<std::uint32_t>& others) {
    const Vec here = paper.point(point);
    const auto add = [&](std::uint32_t from, std::uint32_t to) {
      pieces.emplace_back(std::minmax(from, to));
      controls[pieces.back()] = here;
    };
    if (others.size() == 1 || std::ranges::binary_search(on_outline, point)) {
      for (const std::uint32_t other : others) add(number(point, other), number(point, point));
      return;
    }
    // At a junction, every other wall curves into the longest one.
    const std::uint32_t trunk = std::ranges::max(
        others, {}, [&](std::uint32_t other) { return (paper.point(other) - here).length(); });
    for (const std::uint32_t other : others) {
      if (other != trunk) add(number(point, other), number(point, trunk));
    }
  });

  Figure figure;
  for (const Stroke& stroke : join_edges(pieces, [&](std::uint32_t id) { return places[id]; })) {
    figure.move_to(places[stroke.front()]);
    for (std::size_t i = 1; i < stroke.size(); ++i)
      figure.curve_to(controls[std::minmax(stroke[i - 1], stroke[i])], places[stroke[i]]);
  }
  return figure;
}

/// Draws small filled shapes that round the inside of each corner, for walls that are `width`
/// thick.
Figure fillets(const PaperLayout& paper, const std::vector<Edge>& walls, double width) {
  constexpr double radius = 0.24;
  constexpr double max_angle = 0.85 * std::numbers::pi;
  constexpr double min_angle = 0.2 * std::numbers::pi;
  Figure figure;
  for_each_junction(walls, [&](std::uint32_t point, const std::vector<std::uint32_t>& others) {
    const Vec here = paper.point(point);
    std::vector<Vec> directions;
    directions.reserve(others.size());
    for (const std::uint32_t other : others) directions.push_back(paper.heading({point, other}));
    std::ranges::sort(directions, {},
                      [](Vec direction) { return std::atan2(direction.y, direction.x); });
    for (std::size_t i = 0; i < directions.size(); ++i) {
      const Vec one = directions[i];
      const Vec next = directions[(i + 1) % directions.size()];
      const double angle = std::atan2(one.cross(next), one.dot(next));
      if (angle <= min_angle || angle >= max_angle) continue;
      // The faces of the two walls meet at `inner_corner`, and the curve begins `reach` from there.
      const double along = width / 2 / std::tan(angle / 2);
      const Vec inner_corner = here + one.with_length(along) + one.turned().with_length(width / 2);
      const double reach = std::min({radius / std::tan(angle / 2), one.length() - along,
                                     next.length() - along, 1.5 * radius});
      if (reach <= 0) continue;
      figure.move_to(here);
      figure.line_to(inner_corner + one.with_length(reach));
      figure.curve_to(inner_corner, inner_corner + next.with_length(reach));
      figure.close();
    }
  });
  return figure;
}

/// Where passages cross, walls of a single line cannot show which passage is on top. So each
/// corridor is drawn with two edges of its own, on a lattice of 3 by 3 squares for each cell.
Figure corridor_edges(const PaperLayout& paper) {
  const Maze& maze = paper.maze();
  const Size cells = maze.layout().size;
  const Size lattice{3 * cells.width + 1, 3 * cells.height + 1};
  const auto per_floor = static_cast<std::uint32_t>(lattice.area());
  constexpr std::array<Point, 4> inner_corners{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};

  std::vector<Edge> edges;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    const Point p = point_of(cells, cell % cells.area());
    const auto id = [&](Point within) {
      return paper.floor_of(cell) * per_floor + cell_at(lattice, Point{3 * p.x, 3 * p.y} + within);
    };
    for (int side = 0; side < 4 && maze.contains(cell); ++side) {
      const Point a = inner_corners[side];
      const Point b = inner_corners[(side + 1) % 4];
      const bool is_open = maze.is_open(cell, side) || paper.opening(cell) == side;
      const bool has_tunnel = maze.across(cell, side) == no_cell && paper.crossing(cell);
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
    return paper.origin(static_cast<int>(id / per_floor)) + Vec{along(p.x), along(p.y)};
  };
  return trace_strokes(join_edges(edges, locate), locate);
}

Figure strokes_of(const PaperLayout& paper, const std::vector<Edge>& edges) {
  Figure figure;
  for (const Stroke& stroke : join_edges(edges, [&](std::uint32_t id) { return paper.point(id); }))
    paper.trace(stroke, figure);
  return figure;
}

/// Continues the solution line through a cell that is part of a ring.
void cross_ring(const PaperLayout& paper, Cell cell, std::optional<int> in, std::optional<int> out,
                Figure& figure) {
  const auto hub_of = [&](std::optional<int> side) -> std::optional<Vec> {
    if (!side || !paper.is_arc(paper.edge(cell, *side))) return std::nullopt;
    return paper.hub(cell, *side);
  };
  const std::optional<Vec> in_hub = hub_of(in);
  const std::optional<Vec> out_hub = hub_of(out);
  const Vec exit = out ? paper.port(cell, *out) : paper.center(cell);
  if (in_hub && out_hub) figure.curve_to(*in_hub, midway(*in_hub, *out_hub));
  if (const std::optional<Vec> last_hub = out_hub ? out_hub : in_hub) {
    figure.curve_to(*last_hub, exit);
  } else {
    figure.arc_to(exit, paper.pivot(paper.floor_of(cell)));
  }
}

/// Continues the solution line through a cell, from side `in` to side `out`. A missing side means
/// that the line begins or ends in the middle of the cell.
void cross_cell(const PaperLayout& paper, Cell cell, std::optional<int> in, std::optional<int> out,
                Figure& figure) {
  const Vec center = paper.center(cell);
  if (!in) {
    figure.move_to(center);
  } else if (paper.leads_into_tunnel(cell, *in) || figure.steps().empty()) {
    figure.move_to(paper.port(cell, *in));
  }
  if (paper.is_in_a_ring(cell)) return cross_ring(paper, cell, in, out, figure);
  if (in && out) {
    // The curve stays near the centre. In a large cell, a wide one would leave a narrow corridor.
    const auto bend = [&](int side) {
      const Vec spoke = paper.port(cell, side) - center;
      return center + spoke.with_length(std::min(spoke.length(), 0.6 * paper.narrowest()));
    };
    figure.line_to(bend(*in));
    figure.curve_to(center, bend(*out));
  }
  figure.line_to(out ? paper.port(cell, *out) : center);
}

}  // namespace

WallLines wall_lines(const PaperLayout& paper, double fillet_width) {
  const Maze& maze = paper.maze();
  if (!maze.layout().crossings.empty()) return {.inner = corridor_edges(paper)};
  const bool has_outline = has_fitted_cells(maze.layout());
  std::vector<Edge> inner;
  std::vector<Edge> outline;
  std::vector<Edge> openings;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (!maze.contains(cell)) continue;
    for (int side = 0; side < paper.sides(cell); ++side) {
      if (maze.is_open(cell, side) || paper.is_shared_with_lower_cell(cell, side)) continue;
      (paper.opening(cell) == side                      ? openings
       : has_outline && paper.is_on_outline(cell, side) ? outline
                                                        : inner)
          .push_back(paper.edge(cell, side));
    }
  }
  WallLines walls{.outline = strokes_of(paper, outline)};
  if (shape_row(maze.layout().shape).has_flowing_walls) {
    outline.insert(outline.end(), openings.begin(), openings.end());
    walls.inner = flowing_walls(paper, inner, outline);
    return walls;
  }
  walls.inner = strokes_of(paper, inner);
  if (fillet_width > 0) {
    inner.insert(inner.end(), outline.begin(), outline.end());
    walls.fillets = fillets(paper, inner, fillet_width);
  }
  return walls;
}

Figure solution_line(const PaperLayout& paper, const Path& path) {
  const auto side_towards = [&](Cell cell, Cell other) {
    return paper.floor_of(cell) == paper.floor_of(other) ? paper.maze().side_towards(cell, other)
                                                         : std::nullopt;
  };
  Figure figure;
  Cell before = no_cell;
  for (auto at = path.begin(); at != path.end();) {
    const Cell cell = *at++;
    const Cell after = at == path.end() ? no_cell : *at;
    const auto in = before == no_cell ? paper.opening(cell) : side_towards(cell, before);
    const bool is_goal = after == no_cell && std::ranges::count(paper.maze().ends.goals, cell) != 0;
    const auto out = after != no_cell ? side_towards(cell, after)
                     : is_goal        ? paper.opening(cell)
                                      : std::nullopt;
    // The line skips a cell where it takes a stair, so that it does not cover the stair's sign.
    const bool takes_stair = (before != no_cell && !in) || (after != no_cell && !out);
    if (!takes_stair) {
      cross_cell(paper, cell, in, out, figure);
    } else if (out) {
      figure.move_to(paper.port(cell, *out));
    }
    before = cell;
  }
  return figure;
}

}  // namespace hedgerow
