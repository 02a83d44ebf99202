#pragma once

#include <vector>

#include "generate/site.hpp"

namespace hedgerow {

/// Depth-first from cell 0: go on to a random new neighbour, and back up when there is none.
template <Site S>
void carve_backtracker(S& site, Random random) {
  std::vector<bool> visited(site.size());
  std::vector<Cell> trail{0};
  visited[0] = true;
  site.note(Event::Kind::visit, 0);
  while (!trail.empty()) {
    const Cell cell = trail.back();
    const int side = random_side(site, cell, random, [&](Cell next) { return !visited[next]; });
    if (side == no_side) {
      site.note(Event::Kind::discard, cell);
      trail.pop_back();
      continue;
    }
    const Cell next = site.across(cell, side);
    site.carve(cell, side);
    site.note(Event::Kind::visit, next);
    visited[next] = true;
    trail.push_back(next);
  }
}

}  // namespace hedgerow
