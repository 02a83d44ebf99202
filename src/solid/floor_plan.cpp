#include "solid/floor_plan.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "draw/drawing.hpp"
#include "draw/maze_lines.hpp"
#include "draw/scene.hpp"
#include "model/compass.hpp"
#include "model/shapes.hpp"

namespace hedgerow::solid {
namespace {

/// The largest distance between a straight segment and the curve that it replaces.
constexpr double tolerance_cells = 0.006;

int steps_for(double bulge) {
  return std::max(1, static_cast<int>(std::ceil(std::sqrt(bulge / tolerance_cells))));
}

Vec rotated(Vec spoke, double angle) {
  return spoke * std::cos(angle) + spoke.turned() * std::sin(angle);
}

void add_curve(Vec control, Vec to, LineString& line) {
  const Vec from = line.back();
  const int steps = steps_for((midway(from, to) - control).length() / 2);
  for (int i = 1; i < steps; ++i) {
    const double t = static_cast<double>(i) / steps;
    line.push_back(from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t));
  }
  line.push_back(to);
}

/// Extends the line along the shorter arc around `center`.
void add_arc(Vec to, Vec center, LineString& line) {
  const Vec spoke = line.back() - center;
  const double angle = std::atan2(spoke.cross(to - center), spoke.dot(to - center));
  const int steps = steps_for(spoke.length() * angle * angle / 8);
  for (int i = 1; i < steps; ++i) line.push_back(center + rotated(spoke, angle * i / steps));
  line.push_back(to);
}

/// Replaces arcs and curves with short straight segments. The figure must be measured in cells, or
/// in a unit of similar size.
LineStrings flatten(const Figure& figure) {
  using enum Figure::Step::Kind;
  LineStrings lines;
  for (const auto& [kind, to, by] : figure.steps()) {
    switch (kind) {
      case move: lines.push_back({to}); break;
      case line: lines.back().push_back(to); break;
      case arc: add_arc(to, by, lines.back()); break;
      case curve: add_curve(by, to, lines.back()); break;
      case close: lines.back().push_back(lines.back().front()); break;
    }
  }
  std::erase_if(lines, [](const LineString& each) { return each.size() < 2; });
  return lines;
}

/// Builds the centre lines of the corridors as a graph of numbered points. The centre of a cell has
/// the id of that cell.
class CorridorNetwork {
 public:
  explicit CorridorNetwork(const PaperLayout& paper)
      : paper_(&paper), points_(paper.maze().id_count()) {
    for (Cell cell = 0; cell < paper.maze().id_count(); ++cell) {
      if (paper.maze().contains(cell)) add_cell(cell);
    }
  }

  /// Returns the lines in the coordinates of the paper. No part appears twice.
  [[nodiscard]] LineStrings lines() const {
    const Locate locate = [&](std::uint32_t id) { return points_[id]; };
    return flatten(trace_strokes(join_edges(edges_, locate), locate));
  }

 private:
  void add_cell(Cell cell) {
    points_[cell] = paper_->center(cell);
    std::vector<std::uint32_t> on_ring{cell};
    for (int side = 0; side < paper_->sides(cell); ++side) {
      if (!paper_->maze().is_open(cell, side) && paper_->opening(cell) != side) continue;
      const std::uint32_t port = port_of(cell, side);
      if (!paper_->is_in_a_ring(cell)) {
        edges_.emplace_back(cell, port);
      } else if (!paper_->is_arc(paper_->edge(cell, side))) {
        on_ring.push_back(port);
      } else {
        edges_.emplace_back(port, hub_at(paper_->hub(cell, side), on_ring));
      }
    }
    join_along_ring(on_ring, paper_->pivot(paper_->floor_of(cell)));
  }

  std::uint32_t add(Vec point) {
    points_.push_back(point);
    return static_cast<std::uint32_t>(points_.size() - 1);
  }

  std::uint32_t port_of(Cell cell, int side) {
    const auto [from, to] = paper_->edge(cell, side);
    const auto [found, is_new] = ports_.try_emplace(std::minmax(from, to));
    if (is_new) found->second = add(paper_->port(cell, side));
    return found->second;
  }

  std::uint32_t hub_at(Vec point, std::vector<std::uint32_t>& on_ring) {
    constexpr double same_place_cells = 0.05;
    const auto near = std::ranges::find_if(on_ring, [&](std::uint32_t id) {
      return (points_[id] - point).length() < same_place_cells;
    });
    return near != on_ring.end() ? *near : on_ring.emplace_back(add(point));
  }

  /// Joins points with arcs around `pivot`. The first id is the centre of the cell.
  void join_along_ring(std::vector<std::uint32_t> ids, Vec pivot) {
    const Vec spoke = points_[ids[0]] - pivot;
    std::ranges::sort(ids, {}, [&](std::uint32_t id) { return spoke.cross(points_[id] - pivot); });
    for (std::size_t i = 1; i < ids.size(); ++i) {
      LineString arc{points_[ids[i - 1]]};
      add_arc(points_[ids[i]], pivot, arc);
      std::uint32_t before = ids[i - 1];
      for (std::size_t step = 1; step < arc.size(); ++step) {
        const std::uint32_t next = step + 1 == arc.size() ? ids[i] : add(arc[step]);
        edges_.emplace_back(std::exchange(before, next), next);
      }
    }
  }

  const PaperLayout* paper_;
  std::vector<Vec> points_;
  std::vector<Edge> edges_;
  std::map<Edge, std::uint32_t> ports_;
};

bool has_open_edge(const Grid& grid) {
  const auto [width, height] = grid.size();
  bool is_open = false;
  for (int x = 0; x < width; ++x)
    is_open |= grid.is_floor({x, 0}) || grid.is_floor({x, height - 1});
  for (int y = 0; y < height; ++y)
    is_open |= grid.is_floor({0, y}) || grid.is_floor({width - 1, y});
  return is_open;
}

}  // namespace

MazePlan plan_of(const PaperLayout& paper, const Path& path) {
  const Maze& maze = paper.maze();
  const int floors = maze.layout().floors;
  MazePlan plan{std::vector<FloorPlan>(floors), paper.extent(),
                has_square_cells(maze.layout()) ? MazePlan::Walls::square : MazePlan::Walls::round};
  // On paper, the floors lie side by side.
  const auto add_to_floors = [&](LineStrings lines, LineStrings FloorPlan::* kind) {
    for (LineString& line : lines) {
      const int floor = paper.floor_at(line[0]);
      const Vec origin = paper.origin(floor);
      for (Vec& point : line) point = point - origin;
      (plan.floors[floor].*kind).push_back(std::move(line));
    }
  };
  const WallLines walls = wall_lines(paper, 0);
  add_to_floors(flatten(walls.inner), &FloorPlan::walls);
  add_to_floors(flatten(walls.outline), &FloorPlan::walls);
  add_to_floors(CorridorNetwork(paper).lines(), &FloorPlan::corridors);
  add_to_floors(flatten(solution_line(paper, path)), &FloorPlan::solution);

  const auto center = [&](Cell cell) {
    return paper.center(cell) - paper.origin(paper.floor_of(cell));
  };
  for (const auto& [cell, side] : paper.openings()) {
    Figure door;
    paper.trace({paper.edge(cell, side).first, paper.edge(cell, side).second}, door);
    add_to_floors(flatten(door), &FloorPlan::doors);
  }
  const auto add_end = [&](Cell cell, bool is_start) {
    const bool has_door = paper.opening(cell).has_value();
    plan.floors[paper.floor_of(cell)].ends.push_back({center(cell), is_start, has_door});
  };
  if (maze.ends.start) add_end(*maze.ends.start, true);
  for (const Cell goal : maze.ends.goals) add_end(goal, false);
  for (const Cell below : maze.layout().stairs) {
    const Cell above = below + maze.id_count() / floors;
    if (const auto side = maze.side_towards(below, above); side && maze.is_open(below, *side))
      plan.floors[paper.floor_of(above)].stairs.push_back(center(above));
  }
  return plan;
}

MazePlan plan_of(const Grid& grid, const Path& path, bool is_closed) {
  const int rim = is_closed && has_open_edge(grid) ? 1 : 0;
  const auto [width, height] = grid.size();
  const auto center = [&](Point tile) { return Vec{tile.x + rim + 0.5, tile.y + rim + 0.5}; };
  const Locate locate = [&](Cell tile) { return center(grid.point(tile)); };
  FloorPlan floor;
  std::vector<Edge> edges;
  for (int y = -rim; y < height + rim; ++y) {
    for (int x = -rim; x < width + rim; ++x) {
      const Point p{x, y};
      const auto is_floor = [&](int dx, int dy) { return grid.is_floor(p + Point{dx, dy}); };
      if (is_floor(0, 0)) {
        if (is_floor(1, 0)) edges.emplace_back(grid.cell(p), grid.cell(p) + 1);
        if (is_floor(0, 1)) edges.emplace_back(grid.cell(p), grid.cell(p) + width);
      } else if (x == -rim || is_floor(-1, 0)) {
        floor.walls.push_back({center(p), center(p)});
      } else {
        floor.walls.back().back() = center(p);
      }
      if (walls_touch_diagonally(grid, p)) floor.pinches.push_back(center(p) - Vec{0.5, 0.5});
    }
  }
  floor.corridors = flatten(trace_strokes(join_edges(edges, locate), locate));
  if (path.steps() > 0)
    floor.solution = flatten(trace_strokes({{path.begin(), path.end()}}, locate));
  if (grid.ends.start) floor.ends.push_back({locate(*grid.ends.start), true});
  for (const Cell goal : grid.ends.goals) floor.ends.push_back({locate(goal), false});
  return {{std::move(floor)}, {width + 2.0 * rim, height + 2.0 * rim}, MazePlan::Walls::tiles};
}

LineString circle(Vec center, double radius) {
  constexpr int sides = 48;
  LineString ring;
  for (int i = 0; i <= sides; ++i)
    ring.push_back(center + rotated({radius, 0}, 2 * std::numbers::pi * (i % sides) / sides));
  return ring;
}

}  // namespace hedgerow::solid
