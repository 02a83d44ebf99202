#include "hedgerow/puzzle.hpp"

#include <cmath>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

void refuse_a_picture(const Puzzle& puzzle) {
  if (puzzle.picture)
    throw usage_error("a maze in a picture has no cells to count; solve finds its path");
}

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
  // The grid's costs only keep the path off the walls. What a user counts is its length.
  const Grid& grid = std::get<Grid>(puzzle.board);
  Solution solution = solve(grid, {options.algorithm, info(options.algorithm).diagonal}, watcher);
  solution.cheapest = false;
  solution.cost = length_of(solution.path, grid);
  return solution;
}

std::vector<double> distances(const Puzzle& puzzle, const DistanceOptions& options) {
  refuse_a_picture(puzzle);
  return std::visit([&](const auto& board) { return distances(board, options); }, puzzle.board);
}

Analysis analyze(const Puzzle& puzzle) {
  refuse_a_picture(puzzle);
  return std::visit([](const auto& board) { return analyze(board); }, puzzle.board);
}

}  // namespace hedgerow
