#pragma once

// Lists the nodes and edges of a grid or a maze, for the format `graph` and for Python.

#include <cmath>
#include <vector>

#include "model/mesh.hpp"
#include "model/shapes.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

/// Returns whether the position of a node is a column and a row. Otherwise it is the centre of the
/// cell.
[[nodiscard]] inline bool has_whole_positions(const Grid& /*grid*/) { return true; }
[[nodiscard]] inline bool has_whole_positions(const Maze& maze) {
  return has_square_cells(maze.layout());
}

[[nodiscard]] inline Location node_position(const Grid& grid, Cell tile) {
  return {static_cast<double>(grid.point(tile).x), static_cast<double>(grid.point(tile).y)};
}

[[nodiscard]] inline double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

[[nodiscard]] inline Location node_position(const Maze& maze, Cell cell) {
  const Location center = maze.center(cell);
  const auto rounded = [&](double value) {
    return has_whole_positions(maze) ? std::floor(value) : to_thousandths(value);
  };
  return {rounded(center.x), rounded(center.y), center.floor};
}

/// Returns the corners, clockwise, of a cell that was cut to an outline. For any other cell the
/// list is empty.
[[nodiscard]] inline std::vector<Location> node_polygon(const Grid& /*grid*/, Cell /*tile*/) {
  return {};
}
[[nodiscard]] inline std::vector<Location> node_polygon(const Maze& maze, Cell cell) {
  std::vector<Location> corners;
  if (!has_fitted_cells(maze.layout())) return corners;
  const Geometry& geometry = *Access::mesh(maze)->geometry();
  for (const auto [x, y] : geometry.polygon(cell % geometry.cell_count())) {
    corners.push_back({to_thousandths(static_cast<double>(x) / FixedPoint::unit),
                       to_thousandths(static_cast<double>(y) / FixedPoint::unit)});
  }
  return corners;
}

/// Calls `visit(cell, position)` for each node.
template <class Board, class Visit>
void for_each_node(const Board& board, Visit visit) {
  const auto graph = graph_of(board);
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (graph.contains(cell)) visit(cell, node_position(board, cell));
  }
}

/// Calls `visit(lower_id, higher_id)` for each edge.
template <class Board, class Visit>
void for_each_edge(const Board& board, Visit visit) {
  const auto graph = graph_of(board);
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (!graph.contains(cell)) continue;
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (next > cell) visit(cell, next);
    });
  }
}

}  // namespace hedgerow
