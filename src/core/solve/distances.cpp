// Measures the cost of reaching every tile or cell.

#include "base/errors.hpp"
#include "hedgerow/solve.hpp"
#include "model/contents.hpp"
#include "solve/dijkstra.hpp"
#include "solve/kernels/kernels.hpp"

namespace hedgerow {
namespace {

template <class Board>
std::vector<double> find_distances(const Board& board, std::span<const Cell> sources,
                                   std::string_view role, const DistanceOptions& options) {
  const SolveOptions moves{.diagonal = options.diagonal,
                           .cut_corners = options.cut_corners,
                           .unit_size = options.unit_size,
                           .max_cost = options.max_cost};
  check_applies(board, moves);
  check_contents(board);
  if (sources.empty()) throw usage_error("distances need a source; give one or more");
  for (const Cell source : sources) check_place(board, role, source, moves.unit_size);
  const bool is_plain = !moves.diagonal && moves.unit_size == 1 && !moves.max_cost;
  if (auto all = is_plain ? distance_kernel(board, sources) : std::nullopt) return std::move(*all);

  const auto graph = graph_of(board, moves);
  Wavefront wave(graph, Unwatched{}, weight_limit(moves.max_cost, graph.unit()));
  for (const Cell source : sources) {
    if (!wave.tree().has(source)) wave.add_source(source);
  }
  std::vector<double> result(graph.size(), -1);
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    result[cell] = static_cast<double>(wave.weight(cell)) / static_cast<double>(graph.unit());
    wave.expand(cell);
  }
  return result;
}

}  // namespace

std::vector<double> distances(const Grid& grid, const DistanceOptions& options) {
  return find_distances(grid, std::array{required_start(grid.ends)}, "start", options);
}

std::vector<double> distances(const Maze& maze, const DistanceOptions& options) {
  return find_distances(maze, std::array{required_start(maze.ends)}, "start", options);
}

std::vector<double> distances_from(const Grid& grid, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return find_distances(grid, sources, "source", options);
}

std::vector<double> distances_from(const Maze& maze, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return find_distances(maze, sources, "source", options);
}

}  // namespace hedgerow
