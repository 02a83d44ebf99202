#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/graphs.hpp"

namespace hedgerow {

/// The steps from one cell to all that it can reach. Running it again costs only what it reaches.
template <Graph G>
class Flood {
 public:
  explicit Flood(const G& graph) : graph_(&graph), steps_(graph.size(), no_cell) {}

  /// The cells reached, nearest first. They stay valid until the next run.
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

}  // namespace hedgerow
