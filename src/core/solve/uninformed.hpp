#pragma once

#include <deque>

#include "solve/search.hpp"

namespace hedgerow {

enum class Take : std::uint8_t { oldest, newest };

/// Breadth-first and depth-first search. They differ only in which waiting cell they take: the
/// oldest or the newest.
template <Graph G, class Observer>
Solution search_uninformed(const G& graph, const SearchEnds& ends, Take take, Observer observe) {
  SearchTree tree(graph.size());
  tree.attach(ends.start(), ends.start());
  std::deque<Cell> waiting{ends.start()};
  observe(Event::Kind::frontier, ends.start());
  while (!waiting.empty()) {
    const Cell cell = take == Take::oldest ? waiting.front() : waiting.back();
    take == Take::oldest ? waiting.pop_front() : waiting.pop_back();
    observe(Event::Kind::visit, cell);
    if (ends.is_goal(cell)) return tree.solution(cell, graph.width());
    if (tree.count() > ends.max_explored) break;
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (tree.has(next)) return;
      tree.attach(next, cell);
      waiting.push_back(next);
      observe(Event::Kind::frontier, next, cell);
    });
  }
  return tree.solution(no_cell, graph.width());
}

}  // namespace hedgerow
