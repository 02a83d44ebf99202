#include "jobs/boards.hpp"

#include "base/random.hpp"
#include "formats/json/graph.hpp"
#include "formats/json/json_text.hpp"
#include "model/shapes.hpp"
#include "read/text/given_ends.hpp"
#include "read/text/tile_ends.hpp"

namespace hedgerow {

std::string_view unit_of(const Puzzle& puzzle) { return Units(puzzle).name; }

std::optional<Size> plane_of(const Puzzle& puzzle) { return Units(puzzle).plane; }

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

bool counts_rings(Shape shape) { return shape_row(shape).sizing->counts_rings; }

bool fills_outlines(Shape shape) { return shape_row(shape).sites != nullptr; }

std::uint64_t cells_per_floor(const Layout& layout) { return checked_floor_cells(layout); }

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

NodeLinks node_links(const Puzzle& puzzle) {
  const auto gather = [](const auto& board) {
    NodeLinks links{has_whole_positions(board)};
    for_each_node(board, [&](Cell cell, Location at) {
      links.nodes.push_back({cell, at, board.costs.at(cell), node_polygon(board, cell)});
    });
    for_each_edge(board, [&](Cell from, Cell to) { links.edges.emplace_back(from, to); });
    return links;
  };
  return std::visit(gather, puzzle.board);
}

std::uint64_t hash_of(const Puzzle& puzzle) {
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) return fingerprint(*maze)[0];
  const Grid& grid = std::get<Grid>(puzzle.board);
  std::uint64_t hash = grid.ends.start.value_or(no_cell);
  for (int y = 0; y < grid.size().height; ++y) {
    for (const std::uint64_t word : grid.floor.row(y)) hash = scramble(hash + word);
  }
  return hash;
}

Puzzle with_given_ends(const Puzzle& puzzle, const ReadOptions& ends) {
  Puzzle moved{.board = puzzle.board, .inputs = puzzle.inputs};
  ReadAs unused;
  std::visit([&](auto& board) { apply_given_ends(board, unused, ends); }, moved.board);
  return moved;
}

EndSource infer_ends(Grid& grid) {
  ReadAs as;
  settle_tile_ends(grid, as, false);
  return as.start;
}

}  // namespace hedgerow
