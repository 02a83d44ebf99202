#pragma once

#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// The Aldous-Broder algorithm (Broder, 1989; Aldous, 1990) takes one random walk, and carves
/// whenever the walk enters a new cell.
template <CarvingGraph G>
void carve_aldous_broder(G& graph, Random random) {
  std::vector<bool> visited(graph.size());
  Cell cell = random.below(graph.size());
  visited[cell] = true;
  graph.note(Event::Kind::visit, cell);

  Dice dice(random);
  for (Cell left = graph.size() - 1; left > 0;) {
    const int side = walk_side(graph, cell, dice);
    const Cell next = graph.across(cell, side);
    if (!visited[next]) {
      visited[next] = true;
      graph.carve(cell, side);
      --left;
    }
    graph.note(Event::Kind::visit, next);
    cell = next;
  }
}

}  // namespace hedgerow
