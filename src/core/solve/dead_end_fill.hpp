#pragma once

#include <deque>
#include <vector>

#include "solve/dijkstra.hpp"

namespace hedgerow {

/// A graph with some cells filled in.
template <Graph G>
class FilledGraph : public G {
 public:
  explicit FilledGraph(const G& graph) : G(graph), filled_(graph.size()) {}

  void fill(Cell cell) { filled_[cell] = true; }

  template <class Visit>
  void for_each_step(Cell cell, Visit visit) const {
    G::for_each_step(cell, [&](Cell next, Weight length) {
      if (!filled_[next]) visit(next, length);
    });
  }

 private:
  std::vector<bool> filled_;
};

/// Dead-end filling fills every dead end back to its junction. In a perfect maze, only the path
/// remains. If loops remain too, Dijkstra's algorithm chooses the path.
template <Graph G, class Observer>
Solution search_dead_end_fill(const G& whole, const SearchEnds& ends, Observer observe) {
  FilledGraph<G> graph(whole);
  std::deque<Cell> dead_ends;
  const auto consider = [&](Cell cell, Weight /*length*/ = 0) {
    if (cell != ends.start() && !ends.is_goal(cell) && degree(graph, cell) == 1) {
      dead_ends.push_back(cell);
    }
  };
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (graph.contains(cell)) consider(cell);
  }

  std::uint64_t filled = 0;
  for (; !dead_ends.empty(); dead_ends.pop_front()) {
    const Cell cell = dead_ends.front();
    graph.fill(cell);
    ++filled;
    observe(Event::Kind::discard, cell);
    graph.for_each_step(cell, consider);
  }
  Solution solution = search_dijkstra(graph, ends, observe);
  solution.explored += filled;
  return solution;
}

}  // namespace hedgerow
