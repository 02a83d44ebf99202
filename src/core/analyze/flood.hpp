#pragma once

// Breadth-first floods, and the search for the two cells that are farthest apart.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/graphs.hpp"

namespace hedgerow {

/// A breadth-first flood, which counts the steps from one cell to every cell that it can reach. It
/// can be run again, in time proportional to the number of cells reached.
template <Graph G>
class Flood {
 public:
  explicit Flood(const G& graph) : graph_(&graph), steps_(graph.size(), no_cell) {}

  /// Returns the cells reached, nearest first. The span is valid until the next run.
  std::span<const Cell> run(Cell source) {
    for (const Cell cell : reached_) steps_[cell] = no_cell;
    reached_.assign(1, source);
    steps_[source] = 0;
    for (std::size_t taken = 0; taken < reached_.size(); ++taken) {
      const Cell cell = reached_[taken];
      graph_->for_each_step(cell, [&](Cell next, Weight) {
        if (steps_[next] != no_cell) return;
        steps_[next] = steps_[cell] + 1;
        reached_.push_back(next);
      });
    }
    return reached_;
  }

  [[nodiscard]] std::uint32_t steps(Cell cell) const { return steps_[cell]; }

 private:
  const G* graph_;
  std::vector<std::uint32_t> steps_;
  std::vector<Cell> reached_;
};

struct FarthestPair {
  Cell a = no_cell;
  Cell b = no_cell;
  std::uint32_t steps = 0;
  bool exact = true;
};

/// Returns how many floods farthest_pair() may run. Changing this would change the maze of a seed.
[[nodiscard]] inline std::uint64_t max_floods(Cell graph_size) {
  constexpr int min_floods = 6;
  constexpr int flood_budget_cells = 8'000'000;
  return std::max<std::uint64_t>(min_floods, flood_budget_cells / graph_size);
}

/// Finds the two of `cells` that are the most steps apart. They must all be in one region. In a
/// tree, two floods are enough. With loops, each flood bounds the eccentricity of every cell, which
/// rules most of them out (Takes and Kosters, 2011). If that needs more than `flood_limit` floods,
/// the result is a lower bound.
template <Graph G>
FarthestPair farthest_pair(Flood<G>& flood, const std::vector<Cell>& cells, bool is_tree,
                           std::uint64_t flood_limit) {
  struct Candidate {
    Cell cell;
    std::uint32_t lower_bound;
    std::uint32_t upper_bound;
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
  for (std::uint64_t round = 0; round < flood_limit && !candidates.empty(); ++round) {
    // The source alternates between the likeliest end and the likeliest centre, which rules out the
    // most cells.
    const Candidate source = round % 2 == 1
                                 ? std::ranges::max(candidates, {}, &Candidate::upper_bound)
                                 : std::ranges::min(candidates, {}, &Candidate::lower_bound);
    const std::uint32_t reach = flood.steps(flood_from(source.cell));
    for (Candidate& candidate : candidates) {
      const std::uint32_t steps = flood.steps(candidate.cell);
      candidate.lower_bound = std::max({candidate.lower_bound, steps, reach - steps});
      candidate.upper_bound = std::min(candidate.upper_bound, reach + steps);
    }
    std::erase_if(candidates, [&](const Candidate& c) { return c.upper_bound <= best.steps; });
  }
  best.exact = candidates.empty();
  return best;
}

}  // namespace hedgerow
