#pragma once

// A Grid or a Maze as a weighted graph. Every solver and measure is written against this view.

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "hedgerow/grid.hpp"
#include "hedgerow/solve.hpp"
#include "model/access.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"

namespace hedgerow {

/// Searches add and compare integers, so that the same paths are tied on every platform.
using Weight = std::uint64_t;
inline constexpr Weight unreached = UINT64_MAX;

/// The ratio of these weights is a convergent of sqrt 2. It ranks two paths exactly unless their
/// numbers of diagonal steps differ by 470,832 or more. Even then, the error is under 2e-12 a step.
inline constexpr Weight straight_weight = 470'832;
inline constexpr Weight diagonal_weight = 665'857;

/// Returns the weight of the shortest path between two tiles of an empty grid.
[[nodiscard]] inline Weight open_weight(Point a, Point b, bool diagonal) {
  const Weight dx = std::abs(a.x - b.x);
  const Weight dy = std::abs(a.y - b.y);
  const Weight saving = diagonal ? 2 * straight_weight - diagonal_weight : 0;
  return (dx + dy) * straight_weight - std::min(dx, dy) * saving;
}

/// Returns the number of steps on the shortest path between two tiles of an empty grid.
[[nodiscard]] inline std::uint32_t open_steps(Point a, Point b, bool diagonal) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return diagonal ? std::max(dx, dy) : dx + dy;
}

/// Returns the true length of a path that has this weight and this many steps.
[[nodiscard]] inline double octile_length(Weight weight, std::uint64_t steps) {
  const Weight diagonals = (weight - steps * straight_weight) / (diagonal_weight - straight_weight);
  return static_cast<double>(steps - diagonals) +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

template <class G>
concept Graph = requires(const G graph, Cell cell, int side) {
  { graph.size() } -> std::same_as<Cell>;
  { graph.contains(cell) } -> std::same_as<bool>;
  // Visits each open neighbour with the length of the step, in the order that searches try them.
  graph.for_each_step(cell, [](Cell, Weight) {});
  // A step weighs its length times the cost of the cell that it enters.
  { graph.cost(cell) } -> std::same_as<Weight>;
  { graph.unit() } -> std::same_as<Weight>;
  // A consistent lower bound on the weight of a path: no step changes it by more than the step's
  // own weight.
  { graph.min_weight(cell, cell) } -> std::same_as<Weight>;
  // The squared straight-line distance. Its unit differs between graphs.
  { graph.distance_squared(cell, cell) } -> std::same_as<Weight>;
  // Sides are numbered clockwise. `across` ignores walls, and `through` gives `no_cell` at a wall.
  { graph.sides(cell) } -> std::same_as<int>;
  { graph.across(cell, side) } -> std::same_as<Cell>;
  { graph.through(cell, side) } -> std::same_as<Cell>;
};

[[nodiscard]] inline Weight squared_distance(Point a, Point b) {
  return squared_distance(FixedPoint{a.x, a.y}, FixedPoint{b.x, b.y});
}

/// Returns the index of a step in `compass`, or 8 if it does not lead to a neighbour.
[[nodiscard]] inline int compass_index(Point step) {
  return static_cast<int>(std::ranges::find(compass, step) - compass.begin());
}

/// Whether a step from a floor tile in one of the eight directions is allowed.
[[nodiscard]] inline bool can_step(const BitRows& floor, Point from, int direction,
                                   CutCorners cut = CutCorners::never) {
  const Point to = from + compass[direction];
  if (!floor.at(to)) return false;
  if (direction < 4 || cut == CutCorners::always) return true;
  return cut == CutCorners::one ? floor.at({to.x, from.y}) || floor.at({from.x, to.y})
                                : floor.at({to.x, from.y}) && floor.at({from.x, to.y});
}

class TileGraph {
 public:
  explicit TileGraph(const Grid& grid, bool diagonal = false, CutCorners cut = CutCorners::never)
      : grid_(&grid), diagonal_(diagonal), cut_(cut) {}

  [[nodiscard]] Cell size() const { return static_cast<Cell>(grid_->size().area()); }
  [[nodiscard]] int width() const { return grid_->size().width; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell < size() && grid_->floor.at(grid_->point(cell));
  }

  template <class Visit>
  void for_each_step(Cell cell, Visit visit) const {
    const Point p = grid_->point(cell);
    for (const int side : search_order) {
      if (grid_->floor.at(p + compass[side])) visit(grid_->cell(p + compass[side]), unit());
    }
    for (int corner = 4; diagonal_ && corner < 8; ++corner) {
      if (can_step(grid_->floor, p, corner, cut_))
        visit(grid_->cell(p + compass[corner]), diagonal_weight);
    }
  }

  [[nodiscard]] Weight cost(Cell cell) const { return grid_->costs.at(cell); }
  [[nodiscard]] Weight unit() const { return diagonal_ ? straight_weight : 1; }
  [[nodiscard]] Weight min_weight(Cell a, Cell b) const {
    return diagonal_ ? open_weight(grid_->point(a), grid_->point(b), true)
                     : open_steps(grid_->point(a), grid_->point(b), false);
  }
  [[nodiscard]] Weight distance_squared(Cell a, Cell b) const {
    return squared_distance(grid_->point(a), grid_->point(b));
  }

  [[nodiscard]] static int sides(Cell /*cell*/) { return 4; }
  [[nodiscard]] Cell across(Cell cell, int side) const {
    return square_across(grid_->size(), cell, side);
  }
  [[nodiscard]] Cell through(Cell cell, int side) const {
    const Point next = grid_->point(cell) + compass[side];
    return grid_->floor.at(next) ? grid_->cell(next) : no_cell;
  }

 private:
  const Grid* grid_;
  bool diagonal_;
  CutCorners cut_;
};

class MazeGraph {
 public:
  explicit MazeGraph(const Maze& maze) : maze_(&maze), mesh_(Access::mesh(maze)) {}

  [[nodiscard]] Cell size() const { return maze_->id_count(); }
  [[nodiscard]] int width() const { return maze_->layout().size.width; }
  [[nodiscard]] bool contains(Cell cell) const { return maze_->contains(cell); }

  template <class Visit>
  void for_each_step(Cell cell, Visit visit) const {
    if (mesh_ == nullptr) {
      const Point p = point(cell);
      const auto offset = side_offsets(width());
      for (const int side : search_order) {
        if (is_open_at(Access::passages(*maze_), p, side)) visit(cell + offset[side], Weight{1});
      }
      return;
    }
    const bool square = has_square_cells(maze_->layout());
    for (int i = 0; i < mesh_->sides(cell); ++i) {
      const int side = square && i < 4 ? search_order[i] : i;
      if (maze_->is_open(cell, side)) visit(mesh_->across(cell, side), Weight{1});
    }
  }

  [[nodiscard]] Weight cost(Cell cell) const { return maze_->costs.at(cell); }
  [[nodiscard]] static Weight unit() { return 1; }

  [[nodiscard]] Weight min_weight(Cell a, Cell b) const {
    if (maze_->layout().is_flat()) return open_steps(point(a), point(b), false);
    const auto squared = static_cast<double>(squared_distance(mesh_->center(a), mesh_->center(b)));
    const Weight reach = maze_->layout().crossings.empty() ? 1 : 2;
    return static_cast<Weight>(std::sqrt(squared)) / (reach * mesh_->geometry()->longest_step()) +
           floors_apart(a, b);
  }

  [[nodiscard]] Weight distance_squared(Cell a, Cell b) const {
    if (mesh_ == nullptr) return squared_distance(point(a), point(b));
    const Weight climb = floors_apart(a, b) * FixedPoint::unit;
    return squared_distance(mesh_->center(a), mesh_->center(b)) + climb * climb;
  }

  [[nodiscard]] int sides(Cell cell) const { return maze_->sides(cell); }
  [[nodiscard]] Cell across(Cell cell, int side) const { return maze_->across(cell, side); }
  [[nodiscard]] Cell through(Cell cell, int side) const {
    return maze_->is_open(cell, side) ? across(cell, side) : no_cell;
  }

 private:
  [[nodiscard]] Point point(Cell cell) const { return point_of(maze_->layout().size, cell); }
  [[nodiscard]] Weight floors_apart(Cell a, Cell b) const {
    return std::abs(mesh_->floor_of(a) - mesh_->floor_of(b));
  }

  const Maze* maze_;
  const Mesh* mesh_;
};

/// Returns the graph of a board, with the moves that the options allow.
[[nodiscard]] inline TileGraph graph_of(const Grid& grid, const SolveOptions& options = {}) {
  return TileGraph(grid, options.diagonal, options.cut_corners);
}
[[nodiscard]] inline MazeGraph graph_of(const Maze& maze, const SolveOptions& /*options*/ = {}) {
  return MazeGraph(maze);
}

template <Graph G>
[[nodiscard]] int degree(const G& graph, Cell cell) {
  int ways = 0;
  graph.for_each_step(cell, [&](Cell, Weight) { ++ways; });
  return ways;
}

}  // namespace hedgerow
