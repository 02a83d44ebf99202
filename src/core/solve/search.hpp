#pragma once

// What all searches share: the checks on their input, their ends and tree, and the cost of a path.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/errors.hpp"
#include "base/scratch.hpp"
#include "hedgerow/solve.hpp"
#include "model/access.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

inline constexpr double max_turn_cost = 1'000'000;

// These return the reason why solve() would refuse the options, or an empty message.
[[nodiscard]] Message why_not_applicable(const Grid& grid, const SolveOptions& options);
[[nodiscard]] Message why_not_applicable(const Maze& maze, const SolveOptions& options);

template <class Board>
[[nodiscard]] bool applies(const Board& board, const SolveOptions& options) {
  return why_not_applicable(board, options).empty();
}

template <class Board>
void check_applies(const Board& board, const SolveOptions& options) {
  if (!applies(board, options)) throw usage_error(why_not_applicable(board, options));
}

/// Throws unless the start exists and is on the floor. With `with_goals`, it checks the goals too.
void check_ends(const Grid& grid, bool with_goals = true);
void check_ends(const Maze& maze, bool with_goals = true);

/// The start and goals of a search. They must have passed check_ends().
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

  /// Returns the minimum of `measure(goal)`. With very many goals, measuring costs more time than
  /// it saves, so the result is 0.
  template <class Measure>
  [[nodiscard]] Weight min_over_goals(Measure measure) const {
    constexpr std::size_t max_measured_goals = 64;
    if (goals_.size() > max_measured_goals) return 0;
    Weight lowest = unreached;
    for (const Cell goal : goals_) lowest = std::min(lowest, measure(goal));
    return lowest;
  }

 private:
  Cell start_;
  std::vector<Cell> goals_;
};

/// Stores the cell from which each discovered cell was reached. A root is its own parent.
class SearchTree {
 public:
  explicit SearchTree(Cell size) : parent_(size, no_cell) {}

  [[nodiscard]] bool has(Cell cell) const { return parent_[cell] != no_cell; }
  [[nodiscard]] Cell parent(Cell cell) const { return parent_[cell]; }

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

  /// Returns the result of a search that ended at `goal`, which is `no_cell` if it found none.
  [[nodiscard]] Solution solution(Cell goal, int width) const {
    if (goal == no_cell) return {.explored = count_};
    return {.outcome = Solution::Outcome::solved, .path = path_to(goal, width), .explored = count_};
  }

 private:
  Scratch<Cell> parent_;
  std::uint64_t count_ = 0;
};

/// Returns the cost of a path, with diagonals and turns weighted as the options say. `width` is the
/// number of squares in a row.
[[nodiscard]] double cost_of(const Path& path, const Costs& costs, int width,
                             const SolveOptions& options);

}  // namespace hedgerow
