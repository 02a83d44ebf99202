#pragma once

#include "solve/search.hpp"

namespace hedgerow {

/// Tremaux's method (Lucas, 1882): take a passage to an unmarked cell if there is one, or else go
/// back the way you first came. The passages walked only once are the path.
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
