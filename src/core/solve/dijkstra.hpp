#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <queue>

#include "model/observer.hpp"
#include "solve/search.hpp"

namespace hedgerow {

/// A priority queue for Dijkstra's algorithm that rarely needs a heap. Cells leave in order of
/// weight, so the cells that are added by steps of the same weight are already sorted, and a plain
/// queue can hold them. The first few step weights get one queue each, and any others share a heap.
/// Tied cells leave in the order of arrival, as in breadth-first search.
class StepQueues {
 public:
  struct Entry {
    Weight weight;
    std::uint32_t arrival;
    Cell cell;

    bool operator>(const Entry& other) const {
      return weight != other.weight ? weight > other.weight : arrival > other.arrival;
    }
  };

  void push(Cell cell, Weight weight, Weight step) {
    const Entry entry{weight, arrivals_++, cell};
    std::size_t lane = 0;
    while (lane < lanes_.size() && lanes_[lane].step != step) ++lane;
    const bool is_first = empty() || top() > entry;
    if (lane == lanes_.size() && lane < heap_lane) lanes_.push_back({step, {}});
    lane == heap_lane ? heap_.push(entry) : lanes_[lane].entries.push_back(entry);
    if (is_first) first_ = lane;
  }

  [[nodiscard]] bool empty() const { return first_ == no_lane; }
  [[nodiscard]] const Entry& top() const {
    return first_ == heap_lane ? heap_.top() : lanes_[first_].entries.front();
  }

  void pop() {
    first_ == heap_lane ? heap_.pop() : lanes_[first_].entries.pop_front();
    first_ = heap_.empty() ? no_lane : heap_lane;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
      const std::deque<Entry>& entries = lanes_[lane].entries;
      if (!entries.empty() && (empty() || top() > entries.front())) first_ = lane;
    }
  }

 private:
  static constexpr std::size_t heap_lane = 10;
  static constexpr std::size_t no_lane = SIZE_MAX;

  struct Lane {
    Weight step;
    std::deque<Entry> entries;
  };

  std::vector<Lane> lanes_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
  std::size_t first_ = no_lane;
  std::uint32_t arrivals_ = 0;
};

/// Dijkstra's algorithm (1959), advanced one cell at a time. With `backward`, a weight is that of
/// the path to a source, and not from it.
template <Graph G, class Observer = Unwatched>
class Wavefront {
 public:
  Wavefront(const G& graph, Observer observe, Weight max_weight = unreached, bool backward = false)
      : graph_(&graph),
        observe_(observe),
        max_weight_(max_weight),
        backward_(backward),
        tree_(graph.size()),
        weight_(graph.size(), unreached) {}

  void add_source(Cell cell) { reach(cell, cell, 0, 0); }

  [[nodiscard]] const SearchTree& tree() const { return tree_; }
  [[nodiscard]] Weight weight(Cell cell) const { return weight_[cell]; }
  /// Returns the weight of the cell that take() would return, or `unreached`.
  [[nodiscard]] Weight next_weight() const {
    return waiting_.empty() ? unreached : waiting_.top().weight;
  }

  /// Takes the nearest waiting cell. Returns `no_cell` if there is none.
  Cell take() {
    if (waiting_.empty()) return no_cell;
    const Cell cell = waiting_.top().cell;
    waiting_.pop();
    // An entry is outdated if its cell has since been reached by a cheaper path.
    while (!waiting_.empty() && waiting_.top().weight > weight_[waiting_.top().cell])
      waiting_.pop();
    observe_(Event::Kind::visit, cell);
    return cell;
  }

  /// Relaxes the steps from `cell`, and calls `improved(next)` for each neighbour whose weight
  /// fell.
  template <class Improved>
  void expand(Cell cell, Improved improved) {
    graph_->for_each_step(cell, [&, so_far = weight_[cell]](Cell next, Weight length) {
      const Weight step = length * graph_->cost(backward_ ? cell : next);
      if (so_far + step >= weight_[next] || so_far + step > max_weight_) return;
      reach(next, cell, so_far + step, step);
      improved(next);
    });
  }

  void expand(Cell cell) {
    expand(cell, [](Cell) {});
  }

 private:
  void reach(Cell cell, Cell from, Weight total, Weight step) {
    tree_.attach(cell, from);
    weight_.set(cell, total);
    waiting_.push(cell, total, step);
    observe_(Event::Kind::frontier, cell, from == cell ? no_cell : from);
  }

  const G* graph_;
  Observer observe_;
  Weight max_weight_;
  bool backward_;
  SearchTree tree_;
  PagedArray<Weight> weight_;
  StepQueues waiting_;
};

/// `stops_at(cell)` is called for each place in order of cost, until it returns true.
template <Graph G, class Observer, class StopsAt>
Solution search_dijkstra(const G& graph, const SearchEnds& ends, Observer observe,
                         StopsAt stops_at) {
  Wavefront wave(graph, observe, ends.max_weight(graph.unit()));
  wave.add_source(ends.start());
  for (Cell cell = wave.take(); cell != no_cell; cell = wave.take()) {
    if (stops_at(cell)) return wave.tree().solution(cell, graph.width());
    if (wave.tree().count() > ends.max_explored) break;
    wave.expand(cell);
  }
  return wave.tree().solution(no_cell, graph.width());
}

template <Graph G, class Observer>
Solution search_dijkstra(const G& graph, const SearchEnds& ends, Observer observe) {
  return search_dijkstra(graph, ends, observe, [&](Cell cell) { return ends.is_goal(cell); });
}

}  // namespace hedgerow
