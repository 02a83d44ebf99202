#pragma once

#include <algorithm>
#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// Wilson's algorithm (1996) joins cells to the maze by loop-erased random walks, which makes every
/// maze equally likely.
template <CarvingGraph G>
void carve_wilson(G& graph, Random random) {
  std::vector<bool> joined(graph.size());
  const Cell root = random.below(graph.size());
  joined[root] = true;
  graph.note(Event::Kind::visit, root);

  Dice dice(random);
  // Each cell keeps only the side by which the walk last left it. This erases the loops.
  std::vector<int> exit_side(graph.size());
  std::vector<Cell> walked;
  for (Cell first = 0; first < graph.size(); ++first) {
    for (Cell cell = first; !joined[cell]; cell = graph.across(cell, exit_side[cell])) {
      graph.note(Event::Kind::frontier, cell);
      if constexpr (G::watching) walked.push_back(cell);
      exit_side[cell] = walk_side(graph, cell, dice);
    }
    for (Cell cell = first; !joined[cell]; cell = graph.across(cell, exit_side[cell])) {
      joined[cell] = true;
      graph.carve(cell, exit_side[cell]);
      graph.note(Event::Kind::visit, cell);
    }
    std::ranges::sort(walked);
    walked.erase(std::unique(walked.begin(), walked.end()), walked.end());
    for (const Cell cell : walked) {
      if (!joined[cell]) graph.note(Event::Kind::discard, cell);
    }
    walked.clear();
  }
}

}  // namespace hedgerow
