#pragma once

#include <cstdint>
#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// Prim's algorithm grows the maze from a random cell. At each step it joins a random cell of the
/// frontier to the maze.
template <CarvingGraph G>
void carve_prim(G& graph, Random random) {
  enum class State : std::uint8_t { unvisited, frontier, joined };
  std::vector<State> state(graph.size(), State::unvisited);
  std::vector<Cell> frontier;
  const auto join = [&](Cell cell) {
    state[cell] = State::joined;
    graph.note(Event::Kind::visit, cell);
    for (int side = 0; side < graph.sides(cell); ++side) {
      const Cell next = graph.across(cell, side);
      if (next == no_cell || state[next] != State::unvisited) continue;
      state[next] = State::frontier;
      frontier.push_back(next);
      graph.note(Event::Kind::frontier, next);
    }
  };

  join(random.below(graph.size()));
  while (!frontier.empty()) {
    Cell& chosen = frontier[random.below(static_cast<std::uint32_t>(frontier.size()))];
    const Cell cell = chosen;
    chosen = frontier.back();
    frontier.pop_back();
    graph.carve(cell, random_side(graph, cell, random,
                                  [&](Cell next) { return state[next] == State::joined; }));
    join(cell);
  }
}

}  // namespace hedgerow
