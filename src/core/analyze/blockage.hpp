#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "analyze/flood.hpp"
#include "hedgerow/analyze.hpp"
#include "solve/search.hpp"

namespace hedgerow {

/// The way through the fewest walls: breadth-first, with open steps free and taken first.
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

}  // namespace hedgerow
