#pragma once

#include <algorithm>
#include <vector>

#include "generate/site.hpp"

namespace hedgerow {

/// Loop-erased random walks (Wilson, 1996), which make every maze equally likely.
template <Site S>
void carve_wilson(S& site, Random random) {
  std::vector<bool> joined(site.size());
  const Cell root = random.below(site.size());
  joined[root] = true;
  site.note(Event::Kind::visit, root);

  Dice dice(random);
  // Keeping only the last way out of each cell is what erases the loops.
  std::vector<int> way_out(site.size());
  std::vector<Cell> walked;
  for (Cell first = 0; first < site.size(); ++first) {
    for (Cell cell = first; !joined[cell]; cell = site.across(cell, way_out[cell])) {
      site.note(Event::Kind::frontier, cell);
      if constexpr (S::watching) walked.push_back(cell);
      way_out[cell] = walk_side(site, cell, dice);
    }
    for (Cell cell = first; !joined[cell]; cell = site.across(cell, way_out[cell])) {
      joined[cell] = true;
      site.carve(cell, way_out[cell]);
      site.note(Event::Kind::visit, cell);
    }
    std::ranges::sort(walked);
    walked.erase(std::unique(walked.begin(), walked.end()), walked.end());
    for (const Cell cell : walked) {
      if (!joined[cell]) site.note(Event::Kind::discard, cell);
    }
    walked.clear();
  }
}

}  // namespace hedgerow
