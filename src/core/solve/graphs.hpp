#pragma once

// A Grid or a Maze as a weighted graph. Every solver and measure is written against this view.

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <numbers>
#include <optional>

#include "hedgerow/grid.hpp"
#include "hedgerow/solve.hpp"
#include "model/access.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "solve/tile_steps.hpp"

namespace hedgerow {

/// Searches add and compare integers, so that the same paths are tied on every platform.
using Weight = std::uint64_t;
inline constexpr Weight unreached = UINT64_MAX;

/// The ratio of these weights is a convergent of sqrt 2. It ranks two paths exactly unless their
/// numbers of diagonal steps differ by 470,832 or more. Even then, the error is under 2e-12 a step.
inline constexpr Weight straight_weight = 470'832;
inline constexpr Weight diagonal_weight = 665'857;

struct TileStep {
  Point offset;
  int direction;
  Weight length;
};

/// The steps of `step_order`, with their weights in a search that has diagonal moves or not.
template <bool Diagonal>
inline constexpr std::array<TileStep, 8> tile_steps = [] {
  std::array<TileStep, 8> steps{};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    steps[i] = {compass[step_order[i]], step_order[i],
                !Diagonal ? 1
                : i < 4   ? straight_weight
                          : diagonal_weight};
  }
  return steps;
}();

/// Returns the weight of the shortest path between two tiles of an empty grid.
[[nodiscard]] constexpr Weight open_weight(Point a, Point b, bool diagonal) {
  const Weight dx = std::max(a.x - b.x, b.x - a.x);
  const Weight dy = std::max(a.y - b.y, b.y - a.y);
  const Weight saving = diagonal ? 2 * straight_weight - diagonal_weight : 0;
  return (dx + dy) * straight_weight - std::min(dx, dy) * saving;
}

/// Returns the number of steps on the shortest path between two tiles of an empty grid.
[[nodiscard]] constexpr std::uint32_t open_steps(Point a, Point b, bool diagonal) {
  const int dx = std::max(a.x - b.x, b.x - a.x);
  const int dy = std::max(a.y - b.y, b.y - a.y);
  return diagonal ? std::max(dx, dy) : dx + dy;
}

/// Returns the true length of a path that has this weight and this many steps.
[[nodiscard]] inline double octile_length(Weight weight, std::uint64_t steps) {
  const Weight diagonals = (weight - steps * straight_weight) / (diagonal_weight - straight_weight);
  return static_cast<double>(steps - diagonals) +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

/// Returns the highest weight whose cost is within the limit, if a cost of 1 weighs `unit`.
[[nodiscard]] inline Weight weight_limit(std::optional<double> max_cost, Weight unit) {
  // The margin covers the error in `diagonal_weight`, so a path's own cost is enough to find it.
  constexpr double margin = 1 + 2e-12;
  const double weight = max_cost.value_or(HUGE_VAL) * static_cast<double>(unit) * margin;
  return weight < static_cast<double>(unreached) ? static_cast<Weight>(weight) : unreached;
}

/// A position in space. Its unit differs between graphs.
using Coordinates = std::array<std::int64_t, 3>;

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
  { graph.coordinates(cell) } -> std::same_as<Coordinates>;
  // Sides are numbered clockwise. `across` ignores walls, and `through` gives `no_cell` at a wall.
  { graph.sides(cell) } -> std::same_as<int>;
  { graph.across(cell, side) } -> std::same_as<Cell>;
  { graph.through(cell, side) } -> std::same_as<Cell>;
};

[[nodiscard]] inline Weight squared_distance(Point a, Point b) {
  return squared_distance(FixedPoint{a.x, a.y}, FixedPoint{b.x, b.y});
}

template <Graph G>
[[nodiscard]] Weight distance_squared(const G& graph, Cell a, Cell b) {
  const Coordinates from = graph.coordinates(a);
  const Coordinates to = graph.coordinates(b);
  Weight sum = 0;
  for (std::size_t axis = 0; axis < from.size(); ++axis)
    sum += (to[axis] - from[axis]) * (to[axis] - from[axis]);
  return sum;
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

/// The nodes are the positions where the traveller fits. Only one thread may use a TileGraph.
class TileGraph {
 public:
  explicit TileGraph(const Grid& grid, const SolveOptions& moves = {})
      : grid_(&grid), diagonal_(moves.diagonal), allowed_(&step_table(moves)) {
    if (moves.unit_size > 1) footprints_ = std::make_shared<Footprints>(grid, moves.unit_size);
  }

  [[nodiscard]] Cell size() const { return static_cast<Cell>(grid_->size().area()); }
  [[nodiscard]] int width() const { return grid_->size().width; }
  /// `p` may be up to one step outside the grid.
  [[nodiscard]] bool can_stand_at(Point p) const {
    return footprints_ ? footprints_->fits(p) : grid_->floor.at(p);
  }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell < size() && can_stand_at(grid_->point(cell));
  }

  template <class Visit>
  void for_each_step(Cell cell, Visit visit) const {
    const Point p = grid_->point(cell);
    if (!diagonal_ && !footprints_) {
      // In a corridor these branches are well predicted, so they are quicker than the table.
      for (const int side : search_order) {
        if (grid_->floor.at(p + compass[side])) visit(grid_->cell(p + compass[side]), Weight{1});
      }
      return;
    }
    const unsigned around =
        footprints_ ? footprints_->fits_around(p) : floor_around(grid_->floor, p);
    const auto& all = diagonal_ ? tile_steps<true> : tile_steps<false>;
    for (unsigned steps = (*allowed_)[around]; steps != 0; steps &= steps - 1) {
      const TileStep& step = all[std::countr_zero(steps)];
      visit(grid_->cell(p + step.offset), step.length);
    }
  }

  [[nodiscard]] Weight cost(Cell cell) const {
    return footprints_ ? footprints_->cost(grid_->point(cell)) : grid_->costs.at(cell);
  }
  [[nodiscard]] Weight unit() const { return diagonal_ ? straight_weight : 1; }
  [[nodiscard]] Weight min_weight(Cell a, Cell b) const {
    return diagonal_ ? open_weight(grid_->point(a), grid_->point(b), true)
                     : open_steps(grid_->point(a), grid_->point(b), false);
  }
  [[nodiscard]] Coordinates coordinates(Cell cell) const {
    return {grid_->point(cell).x, grid_->point(cell).y, 0};
  }

  [[nodiscard]] static int sides(Cell /*cell*/) { return 4; }
  [[nodiscard]] Cell across(Cell cell, int side) const {
    return square_across(grid_->size(), cell, side);
  }
  [[nodiscard]] Cell through(Cell cell, int side) const {
    const Point next = grid_->point(cell) + compass[side];
    return can_stand_at(next) ? grid_->cell(next) : no_cell;
  }

 private:
  const Grid* grid_;
  bool diagonal_;
  const StepTable* allowed_;
  std::shared_ptr<Footprints> footprints_;  ///< Null for a traveller of one tile.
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
           std::abs(mesh_->floor_of(a) - mesh_->floor_of(b));
  }

  [[nodiscard]] Coordinates coordinates(Cell cell) const {
    if (mesh_ == nullptr) return {point(cell).x, point(cell).y, 0};
    const FixedPoint center = mesh_->center(cell);
    return {center.x, center.y, mesh_->floor_of(cell) * FixedPoint::unit};
  }

  [[nodiscard]] int sides(Cell cell) const { return maze_->sides(cell); }
  [[nodiscard]] Cell across(Cell cell, int side) const { return maze_->across(cell, side); }
  [[nodiscard]] Cell through(Cell cell, int side) const {
    return maze_->is_open(cell, side) ? across(cell, side) : no_cell;
  }

 private:
  [[nodiscard]] Point point(Cell cell) const { return point_of(maze_->layout().size, cell); }

  const Maze* maze_;
  const Mesh* mesh_;
};

/// Returns the graph of a board, with the moves that the options allow.
[[nodiscard]] inline TileGraph graph_of(const Grid& grid, const SolveOptions& options = {}) {
  return TileGraph(grid, options);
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
