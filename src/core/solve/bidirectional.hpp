#pragma once

#include <unordered_set>

#include "solve/dijkstra.hpp"

namespace hedgerow {

/// Runs Dijkstra's algorithm from both ends (Nicholson, 1966). The first meeting may not be the
/// best, so the search continues until no later one could be better.
template <Graph G, class Observer>
Solution search_bidirectional(const G& graph, const SearchEnds& ends, Observer observe) {
  Wavefront forward(graph, observe);
  Wavefront backward(graph, observe, unreached, true);
  forward.add_source(ends.start());
  for (const Cell goal : ends.goals()) backward.add_source(goal);

  Weight best = unreached;
  Cell meeting = no_cell;
  std::unordered_set<Cell> in_both_trees;
  const auto try_meeting = [&](Cell cell) {
    if (!forward.tree().has(cell) || !backward.tree().has(cell)) return;
    in_both_trees.insert(cell);
    if (const Weight total = forward.weight(cell) + backward.weight(cell); total < best) {
      best = total;
      meeting = cell;
    }
  };
  try_meeting(ends.start());
  while (forward.next_weight() != unreached && backward.next_weight() != unreached &&
         forward.next_weight() + backward.next_weight() < best) {
    auto& wave = forward.next_weight() <= backward.next_weight() ? forward : backward;
    wave.expand(wave.take(), try_meeting);
  }

  Solution solution = forward.tree().solution(meeting, graph.width());
  solution.explored += backward.tree().count() - in_both_trees.size();
  for (Cell cell = meeting; cell != no_cell && backward.tree().parent(cell) != cell;) {
    cell = backward.tree().parent(cell);
    solution.path.append(cell);
  }
  return solution;
}

}  // namespace hedgerow
