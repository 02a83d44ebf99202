#pragma once

#include <algorithm>
#include <vector>

#include "solve/search.hpp"

namespace hedgerow {

/// Returns the first side of `cell` that leads to `next`, or -1. A wall leads to `no_cell`.
template <Graph G>
int side_leading_to(const G& graph, Cell cell, Cell next) {
  for (int side = 0; side < graph.sides(cell); ++side) {
    if (graph.through(cell, side) == next) return side;
  }
  return -1;
}

/// Returns the first open side clockwise from `side`, or -1.
template <Graph G>
int open_side_after(const G& graph, Cell cell, int side) {
  const int sides = graph.sides(cell);
  for (int turn = 1; turn <= sides; ++turn) {
    if (graph.through(cell, (side + turn) % sides) != no_cell) return (side + turn) % sides;
  }
  return -1;
}

/// The wall follower keeps its left hand on the wall. Each passage has exactly one successor, so
/// the walk either reaches a goal or returns to its first step.
template <Graph G, class Observer>
Solution search_wall_follower(const G& graph, const SearchEnds& ends, Observer observe) {
  SearchTree tree(graph.size());
  Cell at = ends.start();
  std::vector<Cell> seen{at};
  const auto closed_side = [&] { return side_leading_to(graph, at, no_cell); };
  const auto step = [&](int side) {
    const Cell next = graph.through(at, side);
    if (tree.parent(at) == next) observe(Event::Kind::discard, at);
    if (!tree.has(next)) {
      tree.attach(next, at);
      seen.push_back(next);
    }
    observe(Event::Kind::visit, next, at);
    at = next;
  };

  tree.attach(at, at);
  observe(Event::Kind::visit, at);
  // In the middle of a room there is no wall to touch yet.
  while (!ends.is_goal(at) && closed_side() < 0 && !tree.has(graph.through(at, 0))) step(0);

  const Cell first_cell = at;
  const int first_side = open_side_after(graph, at, std::max(closed_side(), 0));
  for (int side = first_side; side >= 0 && !ends.is_goal(at);) {
    const Cell from = at;
    step(side);
    side = open_side_after(graph, at, side_leading_to(graph, at, from));
    if (at == first_cell && side == first_side) break;
  }
  if (ends.is_goal(at)) return tree.solution(at, graph.width());

  // A failed walk proves that there is no path only if it saw its whole region.
  Solution solution{.explored = tree.count()};
  for (const Cell cell : seen) {
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (!tree.has(next)) solution.outcome = Solution::Outcome::gave_up;
    });
  }
  return solution;
}

}  // namespace hedgerow
