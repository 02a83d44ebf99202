#pragma once

#include <algorithm>
#include <vector>

#include "hedgerow/analyze.hpp"
#include "hedgerow/path.hpp"
#include "model/branches.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

/// Counts the decoys and the choices. Each cell off the solution belongs to the branch by which it
/// is nearest to the solution, which settles it where there are loops.
template <Graph G>
void measure_branches(const G& graph, const Path& solution, Analysis& analysis) {
  struct Tip {
    Cell cell;
    Cell mouth;  ///< The branch's first cell.
    Cell fork;   ///< The solution's cell that it leaves.
  };
  std::vector<bool> seen(graph.size());
  std::vector<Tip> tips;
  for (const Cell cell : solution) {
    seen[cell] = true;
    tips.push_back({cell, no_cell, cell});
  }
  const auto count_distinct = [&](Cell Tip::* key, Cell ignored) {
    // The tips of one branch stay side by side, and so do those of one fork.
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
        deeper.push_back({next, depth == 1 ? next : tip.mouth, tip.fork});
      });
    }
    tips = std::move(deeper);
    if (depth == glance_depth_cells + 1)
      analysis.choices = count_distinct(&Tip::fork, solution.back());
  }
  analysis.decoys = count_distinct(&Tip::mouth, no_cell);
}

}  // namespace hedgerow
