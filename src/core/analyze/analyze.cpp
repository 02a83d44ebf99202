// Measures a maze of any shape: its regions, its solution's branches, and what blocks it.

#include "hedgerow/analyze.hpp"

#include <algorithm>
#include <deque>
#include <vector>

#include "analyze/difficulty.hpp"
#include "analyze/flood.hpp"
#include "analyze/tree_kernel.hpp"
#include "hedgerow/path.hpp"
#include "model/branches.hpp"
#include "solve/graphs.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

/// Finds the path that crosses the fewest walls. It is a 0-1 breadth-first search, in which an open
/// step costs nothing.
template <Graph G>
Blockage find_blockage(const G& graph, const SearchEnds& ends) {
  SearchTree tree(graph.size());
  std::vector<std::uint32_t> walls(graph.size(), UINT32_MAX);
  std::deque<Cell> waiting{ends.start()};
  tree.attach(ends.start(), ends.start());
  walls[ends.start()] = 0;
  while (!waiting.empty() && !ends.is_goal(waiting.front())) {
    const Cell cell = waiting.front();
    waiting.pop_front();
    for (int side = 0; side < graph.sides(cell); ++side) {
      const Cell next = graph.across(cell, side);
      const bool open = graph.through(cell, side) != no_cell;
      const std::uint32_t count = walls[cell] + (open ? 0 : 1);
      if (next == no_cell || count >= walls[next]) continue;
      walls[next] = count;
      tree.attach(next, cell);
      open ? waiting.push_front(next) : waiting.push_back(next);
    }
  }

  Blockage blockage{.goal = waiting.empty() ? ends.goals().front() : waiting.front()};
  for (Cell cell = blockage.goal; tree.has(cell) && walls[cell] > 0; cell = tree.parent(cell)) {
    const Cell before = tree.parent(cell);
    if (walls[before] < walls[cell]) {
      blockage.walls_to_open.push_back({graph.contains(cell) ? before : cell, cell});
    }
  }
  std::ranges::reverse(blockage.walls_to_open);
  Flood flood(graph);
  blockage.start_region = flood.run(ends.start()).size();
  blockage.goal_region = flood.run(blockage.goal).size();
  return blockage;
}

/// Counts the decoys and the choices. With loops, a cell may be reachable through several branches.
/// It then belongs to the one that gives it the shortest path to the solution.
template <Graph G>
void measure_branches(const G& graph, const Path& solution, Analysis& analysis) {
  struct Tip {
    Cell cell;
    Cell entrance;  ///< The branch's first cell.
    Cell fork;      ///< The cell of the solution where the branch begins.
  };
  std::vector<bool> seen(graph.size());
  std::vector<Tip> tips;
  for (const Cell cell : solution) {
    seen[cell] = true;
    tips.push_back({cell, no_cell, cell});
  }
  const auto count_distinct = [&](Cell Tip::* key, Cell ignored) {
    // The tips of one branch are adjacent in the list, and so are the tips of one fork.
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < tips.size(); ++i)
      count += tips[i].*key != ignored && (i == 0 || tips[i].*key != tips[i - 1].*key) ? 1 : 0;
    return count;
  };
  for (std::uint32_t depth = 1; depth <= decoy_depth_cells; ++depth) {
    std::vector<Tip> deeper;
    for (const Tip& tip : tips) {
      graph.for_each_step(tip.cell, [&](Cell next, Weight) {
        if (seen[next]) return;
        seen[next] = true;
        deeper.push_back({next, depth == 1 ? next : tip.entrance, tip.fork});
      });
    }
    tips = std::move(deeper);
    if (depth == glance_depth_cells + 1)
      analysis.choices = count_distinct(&Tip::fork, solution.back());
  }
  analysis.decoys = count_distinct(&Tip::entrance, no_cell);
}

/// Counts the cells, dead ends, junctions, loops and regions, and finds the diameter.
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
    const FarthestPair pair = farthest_pair(flood, region, loops == 0, max_floods(graph.size()));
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
  if (has_ends(grid.ends)) check_ends(grid, grid.ends);
  const TileGraph tiles(grid);
  const auto maze = to_maze(grid);
  if (const auto analysis = maze ? tree_kernel(*maze) : std::nullopt) return *analysis;
  return with_blockage(maze ? measure(MazeGraph(*maze), *maze) : measure(tiles, grid), tiles,
                       grid.ends);
}

Analysis analyze(const Maze& maze) {
  const auto analysis = tree_kernel(maze);
  return analysis ? *analysis : analyze_general(maze);
}

Analysis analyze_general(const Maze& maze) {
  const MazeGraph graph(maze);
  return with_blockage(measure(graph, maze), graph, maze.ends);
}

}  // namespace hedgerow
