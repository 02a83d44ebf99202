#pragma once

// What all searches share: the checks on their input, their ends and tree, and the cost and the
// waypoints of a path.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/errors.hpp"
#include "base/paged_array.hpp"
#include "hedgerow/solve.hpp"
#include "model/access.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

inline constexpr double max_turn_cost = 1'000'000;
inline constexpr int max_unit_size = 1000;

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

/// Returns the advice to add to an error about a goal where the traveller cannot stand.
[[nodiscard]] Message or_solve_with_nearest();

/// Throws if there is no start.
[[nodiscard]] Cell required_start(const Ends& ends);
/// Throws unless a traveller of that size can stand at the place. `role` names it in the message.
void check_place(const Grid& grid, std::string_view role, Cell tile, int unit_size = 1);
void check_place(const Maze& maze, std::string_view role, Cell cell, int unit_size = 1);

/// Throws unless there are a start and a goal, and they are where the options allow them to be.
void check_ends(const Grid& grid, const Ends& ends, const SolveOptions& options = {});
void check_ends(const Maze& maze, const Ends& ends, const SolveOptions& options = {});

/// Like solve_with(), but ignores the board's own ends.
[[nodiscard]] Solution solve_between(const Grid& grid, const Ends& ends, const Heuristic& heuristic,
                                     const SolveOptions& options, const Watcher& watcher);
[[nodiscard]] Solution solve_between(const Maze& maze, const Ends& ends, const Heuristic& heuristic,
                                     const SolveOptions& options, const Watcher& watcher);

/// The start and goals of a search, and the limits at which it stops without a goal. The ends must
/// have passed check_ends().
class SearchEnds {
 public:
  explicit SearchEnds(Ends ends, std::optional<double> max_cost = {})
      : start_(ends.start.value_or(0)), goals_(std::move(ends.goals)), max_cost_(max_cost) {
    std::ranges::sort(goals_);
    goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());
  }

  /// Dijkstra's algorithm and A* discover no place that weighs more than this.
  [[nodiscard]] Weight max_weight(Weight unit) const { return weight_limit(max_cost_, unit); }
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

  /// Those two and the uninformed searches stop when they have discovered more places than this.
  std::uint64_t max_explored = UINT64_MAX;

 private:
  Cell start_;
  std::vector<Cell> goals_;
  std::optional<double> max_cost_;
};

/// Stores the cell from which each discovered cell was reached. A root is its own parent.
class SearchTree {
 public:
  explicit SearchTree(Cell size) : parent_(size, no_cell) {}

  [[nodiscard]] bool has(Cell cell) const { return parent_[cell] != no_cell; }
  [[nodiscard]] Cell parent(Cell cell) const { return parent_[cell]; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

  void attach(Cell cell, Cell parent) {
    count_ += has(cell) ? 0 : 1;
    parent_.set(cell, parent);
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
  PagedArray<Cell> parent_;
  std::uint64_t count_ = 0;
};

/// Returns the cost of a path, with diagonals, turns and the traveller's size as the options say.
[[nodiscard]] double cost_of(const Path& path, const Grid& grid, const SolveOptions& options);
[[nodiscard]] double cost_of(const Path& path, const Maze& maze, const SolveOptions& options);

/// Returns the waypoints that SolveOptions::smooth describes. The path must be legal under `moves`.
[[nodiscard]] std::vector<Cell> waypoints_of(const Path& path, const Grid& grid,
                                             const SolveOptions& moves);

}  // namespace hedgerow
