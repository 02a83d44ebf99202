#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/scratch.hpp"
#include "hedgerow/solve.hpp"
#include "model/access.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

/// Ends that are known to be there, and on the floor.
class SearchEnds {
 public:
  explicit SearchEnds(const Ends& ends) : start_(ends.start.value_or(0)), goals_(ends.goals) {
    std::ranges::sort(goals_);
    goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());
  }

  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] const std::vector<Cell>& goals() const { return goals_; }
  [[nodiscard]] bool is_goal(Cell cell) const {
    return goals_.size() == 1 ? goals_[0] == cell : std::ranges::binary_search(goals_, cell);
  }

  /// The least `measure(goal)`. With very many goals, asking costs more than knowing saves, and
  /// the answer is 0.
  template <class Measure>
  [[nodiscard]] Weight min_over_goals(Measure measure) const {
    constexpr std::size_t max_measured_goals = 64;
    if (goals_.size() > max_measured_goals) return 0;
    Weight least = unreached;
    for (const Cell goal : goals_) least = std::min(least, measure(goal));
    return least;
  }

 private:
  Cell start_;
  std::vector<Cell> goals_;
};

/// Throws unless the start, and the goals if `with_goals`, are there and can be stood on.
void check_ends(const Grid& grid, bool with_goals = true);
void check_ends(const Maze& maze, bool with_goals = true);

/// Which cell each discovered cell was reached from. A root is its own parent.
class SearchTree {
 public:
  explicit SearchTree(Cell size) : parent_(size, no_cell) {}

  [[nodiscard]] bool has(Cell cell) const { return parent_[cell] != no_cell; }
  [[nodiscard]] Cell parent(Cell cell) const { return parent_[cell]; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

  void attach(Cell cell, Cell parent) {
    count_ += has(cell) ? 0 : 1;
    parent_[cell] = parent;
  }

  [[nodiscard]] Path path_to(Cell cell, int width) const {
    std::vector<Cell> backward;
    for (; parent_[cell] != cell; cell = parent_[cell]) backward.push_back(cell);
    Path path = Access::path(width, cell);
    for (std::size_t i = backward.size(); i-- > 0;) path.append(backward[i]);
    return path;
  }

  /// The result of a search that ended at `goal`, or at `no_cell` if it found none.
  [[nodiscard]] Solution solution(Cell goal, int width) const {
    if (goal == no_cell) return {.explored = count_};
    return {.outcome = Solution::Outcome::solved, .path = path_to(goal, width), .explored = count_};
  }

 private:
  Scratch<Cell> parent_;
  std::uint64_t count_ = 0;
};

}  // namespace hedgerow
