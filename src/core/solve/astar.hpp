#pragma once

#include <queue>
#include <tuple>

#include "solve/search.hpp"

namespace hedgerow {

/// A* (Hart, Nilsson and Raphael, 1968) takes the cell with the lowest sum of its weight so far and
/// `to_go(cell)`, which estimates the remaining weight. Among tied cells, it takes the one that has
/// come farthest.
template <Graph G, class Observer, class ToGo>
Solution search_astar(const G& graph, const SearchEnds& ends, Observer observe, ToGo to_go) {
  using Estimate = std::invoke_result_t<ToGo, Cell>;
  struct Entry {
    Estimate estimate;
    Weight so_far;
    Cell cell;
    bool operator<(const Entry& other) const {
      return std::tie(other.estimate, so_far, other.cell) < std::tie(estimate, other.so_far, cell);
    }
  };
  SearchTree tree(graph.size());
  PagedArray<Weight> weight(graph.size(), unreached);
  const Weight max_weight = ends.max_weight(graph.unit());
  std::priority_queue<Entry> waiting;
  const auto reach = [&](Cell cell, Cell from, Weight so_far) {
    const Estimate estimate = static_cast<Estimate>(so_far) + to_go(cell);
    // Only an estimate in whole weights is the graph's own, which is never too high.
    const Weight at_least = std::is_integral_v<Estimate> ? static_cast<Weight>(estimate) : so_far;
    if (at_least > max_weight && cell != from) return;
    tree.attach(cell, from);
    weight.set(cell, so_far);
    waiting.push({estimate, so_far, cell});
    observe(Event::Kind::frontier, cell, from == cell ? no_cell : from);
  };

  reach(ends.start(), ends.start(), 0);
  while (!waiting.empty()) {
    const Entry entry = waiting.top();
    waiting.pop();
    if (entry.so_far > weight[entry.cell]) continue;
    observe(Event::Kind::visit, entry.cell);
    if (ends.is_goal(entry.cell)) return tree.solution(entry.cell, graph.width());
    if (tree.count() > ends.max_explored) break;
    graph.for_each_step(entry.cell, [&](Cell next, Weight length) {
      const Weight so_far = entry.so_far + length * graph.cost(next);
      if (so_far < weight[next]) reach(next, entry.cell, so_far);
    });
  }
  return tree.solution(no_cell, graph.width());
}

template <Graph G, class Observer>
Solution search_astar(const G& graph, const SearchEnds& ends, Observer observe) {
  return search_astar(graph, ends, observe, [&](Cell cell) {
    return ends.min_over_goals([&](Cell goal) { return graph.min_weight(cell, goal); });
  });
}

}  // namespace hedgerow
