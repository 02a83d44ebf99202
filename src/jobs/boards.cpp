#include "jobs/boards.hpp"

#include <variant>

#include "model/shapes.hpp"
#include "solve/search.hpp"

namespace hedgerow {

Layout layout_of(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr) return {.size = std::get<Grid>(puzzle.board).size()};
  const Layout& whole = maze->layout();
  return {.shape = whole.shape,
          .size = whole.size,
          .floors = whole.floors,
          .crossings = std::vector<Crossing>(whole.crossings.empty() ? 0 : 1),
          .geometry = whole.geometry};
}

Location extent_of(const Layout& layout) {
  if (layout.has_points())
    return {static_cast<double>(layout.size.width), static_cast<double>(layout.size.height), 1};
  const FixedPoint extent = measure_floor(layout).extent;
  return {static_cast<double>(extent.x) / FixedPoint::unit,
          static_cast<double>(extent.y) / FixedPoint::unit, layout.floors};
}

bool can_stand_on(const Puzzle& puzzle, Cell cell) {
  return std::visit([&](const auto& board) { return graph_of(board).contains(cell); },
                    puzzle.board);
}

std::vector<Cell> neighbors_with_diagonals(const Puzzle& puzzle, Cell tile) {
  std::visit([](const auto& board) { check_applies(board, {.diagonal = true}); }, puzzle.board);
  const Grid& grid = std::get<Grid>(puzzle.board);
  const Point from = grid.point(tile);
  std::vector<Cell> found;
  for (int side = 0; side < 4; ++side) {
    for (const int direction : {side, side + 4}) {
      if (can_step(grid.floor, from, direction))
        found.push_back(grid.cell(from + compass[direction]));
    }
  }
  return found;
}

std::vector<Cell> neighbors_of(const Puzzle& puzzle, Cell cell, bool open_only) {
  std::vector<Cell> found;
  const auto gather = [&](const auto& board) {
    const auto graph = graph_of(board);
    for (int side = 0; cell < graph.size() && side < graph.sides(cell); ++side) {
      const Cell next = open_only ? graph.through(cell, side) : graph.across(cell, side);
      if (next != no_cell) found.push_back(next);
    }
  };
  std::visit(gather, puzzle.board);
  return found;
}

}  // namespace hedgerow
