#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "analyze/flood.hpp"

namespace hedgerow {

struct FarthestPair {
  Cell a = no_cell;
  Cell b = no_cell;
  std::uint32_t steps = 0;
  bool exact = true;
};

/// How many floods a search for the farthest pair may make. Recipes depend on it.
[[nodiscard]] inline std::uint64_t flood_allowance(Cell graph_size) {
  constexpr int min_floods = 6;
  constexpr int flood_budget_cells = 8'000'000;
  return std::max<std::uint64_t>(min_floods, flood_budget_cells / graph_size);
}

/// The two of `cells`, all in one region, that are the most steps apart. In a tree two floods find
/// them. With loops, each flood bounds how far every other cell can be from anything, which rules
/// most of them out (Takes and Kosters, 2011); the result is a bound if the allowance runs out
/// first.
template <Graph G>
FarthestPair farthest_pair(Flood<G>& flood, const std::vector<Cell>& cells, bool is_tree,
                           std::uint64_t allowance) {
  struct Candidate {
    Cell cell;
    std::uint32_t at_least;
    std::uint32_t at_most;
  };
  FarthestPair best{cells.front(), cells.front()};
  const auto flood_from = [&](Cell source) {
    flood.run(source);
    const Cell far = std::ranges::max(cells, {}, [&](Cell cell) { return flood.steps(cell); });
    if (flood.steps(far) > best.steps) best = {source, far, flood.steps(far)};
    return far;
  };
  if (is_tree) {
    flood_from(flood_from(cells.front()));
    return best;
  }

  std::vector<Candidate> candidates;
  candidates.reserve(cells.size());
  for (const Cell cell : cells) candidates.push_back({cell, 0, UINT32_MAX});
  for (std::uint64_t round = 0; round < allowance && !candidates.empty(); ++round) {
    // By turns: the likeliest end, then the likeliest middle, which rules out the most.
    const Candidate source = round % 2 == 1
                                 ? std::ranges::max(candidates, {}, &Candidate::at_most)
                                 : std::ranges::min(candidates, {}, &Candidate::at_least);
    const std::uint32_t reach = flood.steps(flood_from(source.cell));
    for (Candidate& candidate : candidates) {
      const std::uint32_t steps = flood.steps(candidate.cell);
      candidate.at_least = std::max({candidate.at_least, steps, reach - steps});
      candidate.at_most = std::min(candidate.at_most, reach + steps);
    }
    std::erase_if(candidates, [&](const Candidate& c) { return c.at_most <= best.steps; });
  }
  best.exact = candidates.empty();
  return best;
}

}  // namespace hedgerow
