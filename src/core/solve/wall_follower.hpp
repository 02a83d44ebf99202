#pragma once

#include <algorithm>

#include "solve/search.hpp"

namespace hedgerow {

/// The wall follower keeps its left hand on the wall. Each passage has exactly one successor, so
/// the walk either reaches a goal or returns to its first step.
template <Graph G, class Observer>
class WallFollower {
 public:
  WallFollower(const G& graph, const SearchEnds& ends, Observer observe)
      : graph_(&graph), ends_(&ends), observe_(observe), tree_(graph.size()), at_(ends.start()) {}

  Solution run() {
    tree_.attach(at_, at_);
    observe_(Event::Kind::visit, at_);
    // In the middle of a room there is no wall to touch yet.
    while (!arrived() && closed_side() < 0 && !tree_.has(graph_->through(at_, 0))) step(0);

    const Cell first_cell = at_;
    const int first_side = open_side_after(std::max(closed_side(), 0));
    for (int side = first_side; side >= 0 && !arrived();) {
      const Cell from = at_;
      step(side);
      side = open_side_after(side_towards(from));
      if (at_ == first_cell && side == first_side) break;
    }

    Solution solution = tree_.solution(arrived() ? at_ : no_cell, graph_->width());
    if (!arrived() && left_any_unseen()) solution.outcome = Solution::Outcome::gave_up;
    return solution;
  }

 private:
  [[nodiscard]] bool arrived() const { return ends_->is_goal(at_); }

  void step(int side) {
    const Cell next = graph_->through(at_, side);
    if (tree_.parent(at_) == next) observe_(Event::Kind::discard, at_);
    if (!tree_.has(next)) tree_.attach(next, at_);
    observe_(Event::Kind::visit, next, at_);
    at_ = next;
  }

  /// Returns the first side that leads to `cell`, or -1.
  [[nodiscard]] int side_towards(Cell cell) const {
    for (int side = 0; side < graph_->sides(at_); ++side) {
      if (graph_->through(at_, side) == cell) return side;
    }
    return -1;
  }

  [[nodiscard]] int closed_side() const { return side_towards(no_cell); }

  [[nodiscard]] int open_side_after(int side) const {
    const int sides = graph_->sides(at_);
    for (int turn = 1; turn <= sides; ++turn) {
      if (graph_->through(at_, (side + turn) % sides) != no_cell) return (side + turn) % sides;
    }
    return -1;
  }

  /// A failed walk proves that there is no path only if it saw its whole region.
  [[nodiscard]] bool left_any_unseen() const {
    bool unseen = false;
    tree_.for_each_cell([&](Cell cell) {
      graph_->for_each_step(cell, [&](Cell next, Weight) { unseen = unseen || !tree_.has(next); });
    });
    return unseen;
  }

  const G* graph_;
  const SearchEnds* ends_;
  Observer observe_;
  SearchTree tree_;
  Cell at_;
};

}  // namespace hedgerow
