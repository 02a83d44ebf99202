#pragma once

#include "solve/search.hpp"

namespace hedgerow {

/// Tremaux's method (Lucas, 1882) takes a passage to an unmarked cell if there is one. Otherwise it
/// goes back the way it first came. The passages that were walked only once form the path.
template <Graph G, class Observer>
Solution search_tremaux(const G& graph, const SearchEnds& ends, Observer observe) {
  SearchTree marks(graph.size());
  Cell cell = ends.start();
  marks.attach(cell, cell);
  observe(Event::Kind::visit, cell);
  while (!ends.is_goal(cell)) {
    Cell unmarked = no_cell;
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (unmarked == no_cell && !marks.has(next)) unmarked = next;
    });
    if (unmarked != no_cell) {
      marks.attach(unmarked, cell);
      observe(Event::Kind::visit, unmarked, cell);
      cell = unmarked;
    } else if (cell == ends.start()) {
      return marks.solution(no_cell, graph.width());
    } else {
      observe(Event::Kind::discard, cell);
      cell = marks.parent(cell);
    }
  }
  return marks.solution(cell, graph.width());
}

}  // namespace hedgerow
