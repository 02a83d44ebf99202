#pragma once

#include <functional>
#include <queue>
#include <utility>

#include "solve/search.hpp"

namespace hedgerow {

/// Greedy best-first search always takes the waiting cell that is nearest to a goal in a straight
/// line.
template <Graph G, class Observer>
Solution search_greedy(const G& graph, const SearchEnds& ends, Observer observe) {
  using Entry = std::pair<Weight, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  SearchTree tree(graph.size());
  const auto reach = [&](Cell cell, Cell from) {
    tree.attach(cell, from);
    waiting.emplace(
        ends.min_over_goals([&](Cell goal) { return distance_squared(graph, cell, goal); }), cell);
    observe(Event::Kind::frontier, cell, from == cell ? no_cell : from);
  };

  reach(ends.start(), ends.start());
  while (!waiting.empty()) {
    const Cell cell = waiting.top().second;
    waiting.pop();
    observe(Event::Kind::visit, cell);
    if (ends.is_goal(cell)) return tree.solution(cell, graph.width());
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (!tree.has(next)) reach(next, cell);
    });
  }
  return tree.solution(no_cell, graph.width());
}

}  // namespace hedgerow
