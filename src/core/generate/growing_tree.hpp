#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "generate/carving_graph.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

/// A list of cells in the order of insertion. Removing a cell leaves a gap, which keeps that order
/// in constant time.
class ActiveCells {
 public:
  [[nodiscard]] bool empty() const { return cells_.empty(); }
  [[nodiscard]] Cell at(std::size_t index) const { return cells_[index]; }

  void add(Cell cell) {
    cells_.push_back(cell);
    ++count_;
  }

  void remove(std::size_t index) {
    cells_[index] = no_cell;
    --count_;
    while (!empty() && cells_.back() == no_cell) cells_.pop_back();
    while (!empty() && cells_.front() == no_cell) cells_.pop_front();
    if (cells_.size() > 2 * count_) std::erase(cells_, no_cell);
  }

  std::size_t choose(Pick pick, Random& random) const {
    if (pick == Pick::oldest) return 0;
    if (pick == Pick::newest || (pick == Pick::mixed && random.below(2) == 0)) {
      return cells_.size() - 1;
    }
    for (;;) {
      const std::size_t index = random.below(static_cast<std::uint32_t>(cells_.size()));
      if (cells_[index] != no_cell) return index;
    }
  }

 private:
  std::deque<Cell> cells_;
  std::size_t count_ = 0;
};

/// The growing tree algorithm keeps a list of the cells that may still have an unvisited neighbour.
/// At each step, `pick` chooses the cell to carve from.
template <CarvingGraph G>
void carve_growing_tree(G& graph, Random random, Pick pick) {
  std::vector<bool> visited(graph.size());
  ActiveCells active;
  const auto reach = [&](Cell cell) {
    visited[cell] = true;
    active.add(cell);
    graph.note(Event::Kind::visit, cell);
  };

  reach(random.below(graph.size()));
  while (!active.empty()) {
    const std::size_t index = active.choose(pick, random);
    const Cell cell = active.at(index);
    const int side = random_side(graph, cell, random, [&](Cell next) { return !visited[next]; });
    if (side == no_side) {
      graph.note(Event::Kind::discard, cell);
      active.remove(index);
    } else {
      graph.carve(cell, side);
      reach(graph.across(cell, side));
    }
  }
}

}  // namespace hedgerow
