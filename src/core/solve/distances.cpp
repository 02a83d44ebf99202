#include "model/contents.hpp"
#include "solve/applies.hpp"
#include "solve/dijkstra.hpp"
#include "solve/kernels/kernels.hpp"

namespace hedgerow {
namespace {

template <class Board>
std::vector<double> flood(const Board& board, std::span<const Cell> sources,
                          const DistanceOptions& options) {
  const SolveOptions moves{.diagonal = options.diagonal, .cut_corners = options.cut_corners};
  check_applies(board, moves);
  check_contents(board);
  const auto graph = graph_of(board, moves);
  if (sources.empty()) throw usage_error("distances need a source; give one or more");
  for (const Cell source : sources) {
    if (!graph.contains(source))
      throw usage_error(Code::bad_position, "the source, id ", source,
                        ", is not on the floor; move it");
  }
  if (auto all = options.diagonal ? std::nullopt : distance_kernel(board, sources))
    return std::move(*all);
  Wavefront wave(graph);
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

template <class Board>
std::vector<double> flood_from_start(const Board& board, const DistanceOptions& options) {
  check_ends(board, false);
  const Cell start = board.ends.start.value_or(0);
  return flood(board, {&start, 1}, options);
}

}  // namespace

std::vector<double> distances(const Grid& grid, const DistanceOptions& options) {
  return flood_from_start(grid, options);
}

std::vector<double> distances(const Maze& maze, const DistanceOptions& options) {
  return flood_from_start(maze, options);
}

std::vector<double> distances_from(const Grid& grid, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return flood(grid, sources, options);
}

std::vector<double> distances_from(const Maze& maze, std::span<const Cell> sources,
                                   const DistanceOptions& options) {
  return flood(maze, sources, options);
}

}  // namespace hedgerow
