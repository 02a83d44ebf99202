#pragma once

// Estimates difficulty by simulating a person with a pencil, as docs/algorithms.md describes. Some
// recipes choose their maze by this estimate, so it uses only integers.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "model/branches.hpp"
#include "solve/search.hpp"

namespace hedgerow {

/// Returns the mean result of `walk()`, in tenths of a step. A larger maze gets fewer walks.
template <class Walk>
std::uint64_t mean_tenths_of_walks(Cell cells, Walk walk) {
  constexpr std::uint64_t budget_cells = 2'000'000;
  constexpr std::uint64_t min_walks = 2;
  constexpr std::uint64_t max_walks = 32;
  const std::uint64_t walks = std::clamp(budget_cells / cells, min_walks, max_walks);
  std::uint64_t steps = 0;
  for (std::uint64_t i = 0; i < walks; ++i) steps += walk();
  return (10 * steps + walks / 2) / walks;
}

template <Graph G>
class PencilWalk {
 public:
  /// The maze must be solvable.
  PencilWalk(const G& graph, const SearchEnds& ends)
      : graph_(&graph), ends_(&ends), random_(0, Stream::trials), ruled_out_(graph.size()) {
    rule_out_short_dead_ends();
  }

  std::uint64_t mean_tenths() {
    return mean_tenths_of_walks(graph_->size(), [&] { return walk(); });
  }

 private:
  void rule_out_short_dead_ends() {
    std::vector<Cell> tips;
    for (std::uint32_t depth = 0; depth < glance_depth_cells; ++depth) {
      tips.clear();
      for (Cell cell = 0; cell < graph_->size(); ++cell) {
        if (!graph_->contains(cell) || cell == ends_->start() || ends_->is_goal(cell)) continue;
        int ways = 0;
        graph_->for_each_step(cell, [&](Cell next, Weight) { ways += ruled_out_[next] ? 0 : 1; });
        if (ways <= 1) tips.push_back(cell);
      }
      for (const Cell tip : tips) ruled_out_[tip] = true;
    }
  }

  [[nodiscard]] Weight distance_to_goal(Cell cell) const {
    return ends_->min_over_goals([&](Cell goal) { return distance_squared(*graph_, cell, goal); });
  }

  /// Chooses the cell to go to from `cell`, or returns `no_cell` if the person must backtrack.
  Cell choose(Cell cell, const std::vector<bool>& closed) {
    choices_.clear();
    graph_->for_each_step(cell, [&](Cell next, Weight) {
      if (!closed[next]) choices_.push_back(next);
    });
    if (choices_.size() < 2) return choices_.empty() ? no_cell : choices_.front();
    const Weight here = distance_to_goal(cell);
    for (std::size_t i = 0, count = choices_.size(); i < count; ++i) {
      const Cell next = choices_[i];
      if (ends_->is_goal(next)) return next;
      if (distance_to_goal(next) < here)
        choices_.insert(choices_.end(), toward_goal_weight - 1, next);
    }
    return choices_[random_.below(static_cast<std::uint32_t>(choices_.size()))];
  }

  std::uint64_t walk() {
    std::vector<bool> closed = ruled_out_;
    std::vector<Cell> trail{ends_->start()};
    std::uint64_t steps = 0;
    for (; !ends_->is_goal(trail.back()); ++steps) {
      closed[trail.back()] = true;
      const Cell next = choose(trail.back(), closed);
      next == no_cell ? trail.pop_back() : trail.push_back(next);
    }
    return steps;
  }

  const G* graph_;
  const SearchEnds* ends_;
  Random random_;
  std::vector<bool> ruled_out_;
  std::vector<Cell> choices_;
};

}  // namespace hedgerow
