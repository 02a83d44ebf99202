#include "hedgerow/analyze.hpp"

#include <algorithm>

#include "analyze/blockage.hpp"
#include "analyze/branches.hpp"
#include "analyze/difficulty.hpp"
#include "analyze/farthest.hpp"
#include "analyze/tree_kernel.hpp"

namespace hedgerow {
namespace {

template <Graph G>
void measure_regions(const G& graph, Analysis& analysis) {
  Flood flood(graph);
  std::vector<bool> seen(graph.size());
  std::vector<Cell> region;
  for (Cell first = 0; first < graph.size(); ++first) {
    if (seen[first] || !graph.contains(first)) continue;
    const auto reached = flood.run(first);
    region.assign(reached.begin(), reached.end());
    std::uint64_t ways = 0;
    for (const Cell cell : region) {
      seen[cell] = true;
      const int out = degree(graph, cell);
      ways += out;
      analysis.dead_ends += out == 1 ? 1 : 0;
      analysis.junctions += out >= 3 ? 1 : 0;
    }
    const std::uint64_t loops = ways / 2 + 1 - region.size();
    analysis.cells += region.size();
    analysis.loops += loops;
    ++analysis.regions;

    if (std::uint64_t{2} * flood.steps(region.back()) <= analysis.diameter) continue;
    const FarthestPair pair =
        farthest_pair(flood, region, loops == 0, flood_allowance(graph.size()));
    analysis.diameter = std::max<std::uint64_t>(analysis.diameter, pair.steps);
    analysis.diameter_exact = analysis.diameter_exact && pair.exact;
  }
  analysis.perfect = analysis.regions == 1 && analysis.loops == 0;
}

bool has_ends(const Ends& ends) { return ends.start && !ends.goals.empty(); }

template <Graph G, class Board>
Analysis measure(const G& graph, const Board& board) {
  Analysis analysis{.in_cells = std::same_as<Board, Maze>};
  measure_regions(graph, analysis);
  if (!has_ends(board.ends)) return analysis;
  if (const Solution solution = solve(board); solution.solved()) {
    const SearchEnds ends(board.ends);
    analysis.solution_steps = solution.path.steps();
    analysis.difficulty = static_cast<double>(PencilWalk(graph, ends).mean_tenths()) / 10;
    measure_branches(graph, solution.path, analysis);
  }
  return analysis;
}

template <Graph G>
Analysis with_blockage(Analysis analysis, const G& graph, const Ends& ends) {
  if (has_ends(ends) && !analysis.solution_steps)
    analysis.blockage = find_blockage(graph, SearchEnds(ends));
  return analysis;
}

}  // namespace

Analysis analyze(const Grid& grid) {
  if (has_ends(grid.ends)) check_ends(grid);
  const TileGraph tiles(grid);
  const auto maze = to_maze(grid);
  if (const auto analysis = maze ? tree_kernel(*maze) : std::nullopt) return *analysis;
  return with_blockage(maze ? measure(MazeGraph(*maze), *maze) : measure(tiles, grid), tiles,
                       grid.ends);
}

Analysis analyze(const Maze& maze) {
  const auto analysis = tree_kernel(maze);
  return analysis ? *analysis : analyze_any(maze);
}

Analysis analyze_any(const Maze& maze) {
  const MazeGraph graph(maze);
  return with_blockage(measure(graph, maze), graph, maze.ends);
}

}  // namespace hedgerow
