#pragma once

#include <vector>

#include "generate/site.hpp"

namespace hedgerow {

/// One random walk that carves whenever it enters a new cell (Broder, 1989; Aldous, 1990).
template <Site S>
void carve_aldous_broder(S& site, Random random) {
  std::vector<bool> visited(site.size());
  Cell cell = random.below(site.size());
  visited[cell] = true;
  site.note(Event::Kind::visit, cell);

  Dice dice(random);
  for (Cell left = site.size() - 1; left > 0;) {
    const int side = walk_side(site, cell, dice);
    const Cell next = site.across(cell, side);
    if (!visited[next]) {
      visited[next] = true;
      site.carve(cell, side);
      --left;
    }
    site.note(Event::Kind::visit, next);
    cell = next;
  }
}

}  // namespace hedgerow
