#pragma once

#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// The recursive backtracker is a depth-first search from cell 0. It moves to a random unvisited
/// neighbour, and backtracks when there is none.
template <CarvingGraph G>
void carve_backtracker(G& graph, Random random) {
  std::vector<bool> visited(graph.size());
  std::vector<Cell> stack{0};
  visited[0] = true;
  graph.note(Event::Kind::visit, 0);
  while (!stack.empty()) {
    const Cell cell = stack.back();
    const int side = random_side(graph, cell, random, [&](Cell next) { return !visited[next]; });
    if (side == no_side) {
      graph.note(Event::Kind::discard, cell);
      stack.pop_back();
      continue;
    }
    const Cell next = graph.across(cell, side);
    graph.carve(cell, side);
    graph.note(Event::Kind::visit, next);
    visited[next] = true;
    stack.push_back(next);
  }
}

}  // namespace hedgerow
