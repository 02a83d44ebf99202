#include "hedgerow/puzzle.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "model/picture.hpp"
#include "recipe/tiles.hpp"

namespace hedgerow {
namespace {

double length_of(const Path& path, const Grid& grid) {
  double length = 0;
  Point from = grid.point(path.front());
  for (const Cell pixel : path) {
    const Point to = grid.point(pixel);
    length += std::hypot(to.x - from.x, to.y - from.y);
    from = to;
  }
  return length;
}

}  // namespace

const Ends& Puzzle::ends() const {
  return std::visit([](const auto& held) -> const Ends& { return held.ends; }, board);
}

const Costs& Puzzle::costs() const {
  return std::visit([](const auto& held) -> const Costs& { return held.costs; }, board);
}

Solution solve(const Puzzle& puzzle, const SolveOptions& options, const Watcher& watcher) {
  if (!puzzle.picture)
    return std::visit([&](const auto& board) { return solve(board, options, watcher); },
                      puzzle.board);
  if (!puzzle.picture->why_no_ends.empty())
    throw input_error({}, Code::no_ends, puzzle.picture->why_no_ends);
  // The grid's costs only keep the path away from the walls, so the cost reported is the length.
  const Grid& grid = std::get<Grid>(puzzle.board);
  for (const auto& [is_given, name] : {std::pair{options.nearest, "nearest"},
                                       {options.turn_cost != 0, "turn-cost"},
                                       {options.cut_corners != CutCorners::never, "cut-corners"},
                                       {options.unit_size != 1, "unit-size"},
                                       {options.max_cost.has_value(), "max-cost"},
                                       {options.smooth, "smooth"}}) {
    if (!is_given) continue;
    throw usage_error(Code::conflict, OptionName{name},
                      " is not for a maze in a picture; convert it to cells first");
  }
  Solution solution = solve(grid, {options.algorithm, info(options.algorithm).diagonal}, watcher);
  solution.cheapest = false;
  solution.cost = length_of(solution.path, grid);
  return solution;
}

std::vector<double> distances(const Puzzle& puzzle, const DistanceOptions& options) {
  if (puzzle.picture)
    throw usage_error(Code::conflict,
                      "a maze in a picture has no distances; convert it to cells first");
  return std::visit([&](const auto& board) { return distances(board, options); }, puzzle.board);
}

Analysis analyze(const Puzzle& puzzle) {
  const auto measure = [](const auto& board) { return analyze(board); };
  return puzzle.picture ? std::visit(measure, to_cells(puzzle).board)
                        : std::visit(measure, puzzle.board);
}

Grid to_tiles(const Puzzle& puzzle) {
  if (puzzle.picture) return to_tiles(to_cells(puzzle));
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return maze != nullptr ? in_tiles(*maze, puzzle.recipe).grid : std::get<Grid>(puzzle.board);
}

Puzzle to_cells(const Puzzle& puzzle) {
  if (!puzzle.picture) return puzzle;
  if (const auto& cells = puzzle.picture->cells) return {.board = *cells, .inputs = puzzle.inputs};
  throw usage_error(Code::cannot_hold, puzzle.picture->why_no_cells);
}

}  // namespace hedgerow
