#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "generate/carving_graph.hpp"

namespace hedgerow {

/// Hunt-and-kill walks to unvisited cells until it is stuck. It then restarts at the first
/// unvisited cell that touches the maze.
template <CarvingGraph G>
void carve_hunt_and_kill(G& graph, Random random) {
  enum class State : std::uint8_t { unvisited, touching, joined };
  std::vector<State> state(graph.size(), State::unvisited);
  const auto is_joined = [&](Cell cell) { return state[cell] == State::joined; };
  // Scanning from the top for every hunt would be quadratic, so the candidates wait in a heap.
  std::priority_queue<Cell, std::vector<Cell>, std::greater<>> touching;

  for (Cell cell = 0;;) {
    state[cell] = State::joined;
    graph.note(Event::Kind::visit, cell);
    const int way = random_side(graph, cell, random, std::not_fn(is_joined));
    for (int side = 0; side < graph.sides(cell); ++side) {
      const Cell next = graph.across(cell, side);
      if (side == way || next == no_cell || state[next] != State::unvisited) continue;
      state[next] = State::touching;
      touching.push(next);
    }
    if (way != no_side) {
      graph.carve(cell, way);
      cell = graph.across(cell, way);
      continue;
    }
    while (!touching.empty() && is_joined(touching.top())) touching.pop();
    if (touching.empty()) return;
    cell = touching.top();
    graph.carve(cell, random_side(graph, cell, random, is_joined));
  }
}

}  // namespace hedgerow
