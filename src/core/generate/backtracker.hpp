#pragma once

#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// Depth-first from cell 0: go on to a random new neighbour, and back up when there is none.
template <CarvingGraph G>
void carve_backtracker(G& graph, Random random) {
  std::vector<bool> visited(graph.size());
  std::vector<Cell> trail{0};
  visited[0] = true;
  graph.note(Event::Kind::visit, 0);
  while (!trail.empty()) {
    const Cell cell = trail.back();
    const int side = random_side(graph, cell, random, [&](Cell next) { return !visited[next]; });
    if (side == no_side) {
      graph.note(Event::Kind::discard, cell);
      trail.pop_back();
      continue;
    }
    const Cell next = graph.across(cell, side);
    graph.carve(cell, side);
    graph.note(Event::Kind::visit, next);
    visited[next] = true;
    trail.push_back(next);
  }
}

}  // namespace hedgerow
