#pragma once

#include "solve/dijkstra.hpp"

namespace hedgerow {

/// Of the cells that the start can reach, the one closest to a goal as the crow flies; among
/// equals, the cheapest to reach.
template <Graph G>
Cell nearest_to_a_goal(const G& graph, const SearchEnds& ends) {
  Wavefront wave(graph);
  wave.add_source(ends.start());
  Cell nearest = ends.start();
  Weight least = unreached;
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    for (const Cell goal : ends.goals()) {
      const Weight remoteness = graph.remoteness(cell, goal);
      if (remoteness < least) nearest = cell;
      least = std::min(least, remoteness);
    }
    wave.expand(cell);
  }
  return nearest;
}

}  // namespace hedgerow
