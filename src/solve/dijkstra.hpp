#pragma once

#include <array>
#include <cstdint>
#include <deque>

#include "model/observer.hpp"
#include "solve/quest.hpp"

namespace hedgerow {

/// Dijkstra's frontier with no heap. Cells leave in order of weight, so those that came by steps
/// of one weight are in order already: it needs only a plain queue for each weight of step, and
/// there are at most 18. Equal weights leave in the order they came, as in breadth-first search.
class StepQueues {
 public:
  struct Entry {
    Weight weight;
    std::uint32_t arrival;
    Cell cell;
  };

  void push(Cell cell, Weight weight, Weight step) {
    std::size_t lane = 0;
    while (lane < lanes_.size() && lanes_[lane].step != step) ++lane;
    if (lane == lanes_.size()) lanes_.push_back({step, {}});
    lanes_[lane].entries.push_back({weight, arrivals_++, cell});
    if (lanes_[lane].entries.size() == 1) find_first();
  }

  [[nodiscard]] bool empty() const { return first_ >= lanes_.size(); }
  [[nodiscard]] const Entry& top() const { return lanes_[first_].entries.front(); }

  void pop() {
    lanes_[first_].entries.pop_front();
    find_first();
  }

 private:
  struct Lane {
    Weight step;
    std::deque<Entry> entries;
  };

  void find_first() {
    first_ = SIZE_MAX;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      if (lanes_[lane].entries.empty()) continue;
      const Entry& entry = lanes_[lane].entries.front();
      if (empty() || entry.weight < top().weight ||
          (entry.weight == top().weight && entry.arrival < top().arrival)) {
        first_ = lane;
      }
    }
  }

  std::vector<Lane> lanes_;
  std::size_t first_ = SIZE_MAX;
  std::uint32_t arrivals_ = 0;
};

/// Dijkstra's algorithm (1959), one cell at a time. Run `backward`, weights are to the sources.
template <Graph G, class Observer = Unwatched>
class Wavefront {
 public:
  explicit Wavefront(const G& graph, Observer observe = {}, bool backward = false)
      : graph_(&graph),
        observe_(observe),
        backward_(backward),
        tree_(graph.size()),
        weight_(graph.size()) {}

  void add_source(Cell cell) { reach(cell, cell, 0, 0); }

  [[nodiscard]] const SearchTree& tree() const { return tree_; }
  [[nodiscard]] Weight weight(Cell cell) const {
    return tree_.has(cell) ? weight_[cell] : unreached;
  }
  /// The weight of the cell that take() would give, or `unreached`.
  [[nodiscard]] Weight next_weight() const {
    return waiting_.empty() ? unreached : waiting_.top().weight;
  }

  /// The nearest cell not yet taken, or `no_cell`.
  Cell take() {
    if (waiting_.empty()) return no_cell;
    const Cell cell = waiting_.top().cell;
    waiting_.pop();
    drop_outdated();
    observe_(Event::Kind::visit, cell);
    return cell;
  }

  /// Calls `improved(next)` for each neighbour to which `cell` gives a better way.
  template <class Improved>
  void expand(Cell cell, Improved improved) {
    graph_->for_each_step(cell, [&](Cell next, Weight length) {
      const Weight step = length * graph_->cost(backward_ ? cell : next);
      if (weight_[cell] + step >= weight(next)) return;
      reach(next, cell, weight_[cell] + step, step);
      improved(next);
    });
  }

  void expand(Cell cell) {
    expand(cell, [](Cell) {});
  }

 private:
  void reach(Cell cell, Cell from, Weight total, Weight step) {
    tree_.attach(cell, from);
    weight_[cell] = total;
    waiting_.push(cell, total, step);
    observe_(Event::Kind::frontier, cell, from == cell ? no_cell : from);
  }

  void drop_outdated() {
    while (!waiting_.empty() && waiting_.top().weight > weight_[waiting_.top().cell])
      waiting_.pop();
  }

  const G* graph_;
  Observer observe_;
  bool backward_;
  SearchTree tree_;
  Scratch<Weight> weight_;
  StepQueues waiting_;
};

template <Graph G, class Observer>
Solution search_dijkstra(const G& graph, const Quest& quest, Observer observe) {
  Wavefront wave(graph, observe);
  wave.add_source(quest.start());
  Cell cell = wave.take();
  for (; cell != no_cell && !quest.is_goal(cell); cell = wave.take()) wave.expand(cell);
  return wave.tree().solution(cell, graph.width());
}

}  // namespace hedgerow
