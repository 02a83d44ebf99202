#pragma once

#include <cmath>

#include "solve/dijkstra.hpp"

namespace hedgerow {

/// With a turn cost, one step weighs this much, so that three decimals stay exact.
inline constexpr Weight turn_cost_parts = 1000;

[[nodiscard]] inline Weight turn_weight(double turn_cost) {
  return static_cast<Weight>(std::llround(turn_cost * turn_cost_parts));
}

/// Dijkstra's algorithm with a cost for each turn. A state is a square and the axis along which it
/// was entered. Turning back never helps, so two states for each square are enough. The first step
/// may go in any direction. `stops_at` is as in search_dijkstra(), but may see a place twice.
template <Graph G, class Observer, class StopsAt>
Solution search_with_turns(const G& graph, const SearchEnds& ends, double turn_cost,
                           Observer observe, StopsAt stops_at) {
  const Weight turn = turn_weight(turn_cost);
  const auto width = static_cast<Cell>(graph.width());
  SearchTree tree(2 * graph.size());
  PagedArray<Weight> weight(2 * std::size_t{graph.size()}, unreached);
  const Weight max_weight = ends.max_weight(turn_cost_parts);
  StepQueues waiting;
  Solution solution;
  const auto reach = [&](Cell state, Cell from, Weight total, Weight step) {
    if (!tree.has(state) && !tree.has(state ^ 1U)) ++solution.explored;
    tree.attach(state, from);
    weight.set(state, total);
    waiting.push(state, total, step);
    observe(Event::Kind::frontier, state / 2, from == state ? no_cell : from / 2);
  };
  for (const Cell axis : {0U, 1U}) reach(2 * ends.start() + axis, 2 * ends.start() + axis, 0, 0);

  while (!waiting.empty()) {
    const StepQueues::Entry entry = waiting.top();
    waiting.pop();
    if (entry.weight > weight[entry.cell]) continue;
    const Cell cell = entry.cell / 2;
    observe(Event::Kind::visit, cell);
    if (stops_at(cell)) {
      solution.outcome = Solution::Outcome::solved;
      solution.path = Access::path(graph.width(), ends.start());
      const Path states = tree.path_to(entry.cell, 2 * graph.width());
      for (auto at = std::next(states.begin()); at != states.end(); ++at)
        solution.path.append(*at / 2);
      break;
    }
    graph.for_each_step(cell, [&](Cell next, Weight) {
      const Cell axis = next / width == cell / width ? 0 : 1;
      const Weight step = turn_cost_parts * graph.cost(next) + (axis == entry.cell % 2 ? 0 : turn);
      const Cell state = 2 * next + axis;
      const Weight total = entry.weight + step;
      if (total < weight[state] && total <= max_weight) reach(state, entry.cell, total, step);
    });
  }
  return solution;
}

}  // namespace hedgerow
