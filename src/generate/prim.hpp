#pragma once

#include <cstdint>
#include <vector>

#include "generate/site.hpp"

namespace hedgerow {

/// Grows from a random cell: take any cell of the frontier and join it to the maze.
template <Site S>
void carve_prim(S& site, Random random) {
  enum class State : std::uint8_t { fresh, frontier, joined };
  std::vector<State> state(site.size(), State::fresh);
  std::vector<Cell> frontier;
  const auto join = [&](Cell cell) {
    state[cell] = State::joined;
    site.note(Event::Kind::visit, cell);
    for (int side = 0; side < site.sides(cell); ++side) {
      const Cell next = site.across(cell, side);
      if (next == no_cell || state[next] != State::fresh) continue;
      state[next] = State::frontier;
      frontier.push_back(next);
      site.note(Event::Kind::frontier, next);
    }
  };

  join(random.below(site.size()));
  while (!frontier.empty()) {
    Cell& chosen = frontier[random.below(static_cast<std::uint32_t>(frontier.size()))];
    const Cell cell = chosen;
    chosen = frontier.back();
    frontier.pop_back();
    site.carve(cell, random_side(site, cell, random,
                                 [&](Cell next) { return state[next] == State::joined; }));
    join(cell);
  }
}

}  // namespace hedgerow
