// Dead ends are pruned until only the solution is left. Each pruned cell passes the measures of its
// branch on to its parent. The simulated person does not have to walk a false branch, because the
// numbers of steps and of random choices in it are the same whichever way they turn.

#include "analyze/tree_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "analyze/difficulty.hpp"
#include "base/scratch.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

constexpr std::uint8_t all_sides = 15;
/// This flag keeps the start and the goal from being pruned as dead ends.
constexpr std::uint8_t end_flag = 16;

/// The subtree below a cell. Cells that are ruled out at a glance count only toward its depth.
struct Branch {
  std::uint32_t depth;
  std::uint32_t cells;
  std::uint32_t tips;
};

/// One of the ways that lead on from a cell of the solution.
struct Turn {
  std::uint32_t steps;  ///< The steps to explore it and return; 0 for the correct way.
  std::uint32_t draws;
  std::uint32_t weight;
};

struct Fork {
  std::array<Turn, 4> turns;
  std::uint32_t count;
};

class TreeAnalyzer {
 public:
  explicit TreeAnalyzer(const Maze& maze)
      : size_(maze.layout().size),
        count_(maze.id_count()),
        start_(maze.ends.start.value_or(0)),
        goal_(maze.ends.goals.front()),
        offset_(side_offsets(size_.width)),
        open_sides_(count_ + 8),
        remaining_(count_),
        below_(count_) {
    for (int y = 0; y < size_.height; ++y)
      write_open_sides(Access::passages(maze), y, &open_sides_[cell_at(size_, {0, y})]);
    std::copy_n(open_sides_.data(), count_, remaining_.data());
    remaining_[start_] |= end_flag;
    remaining_[goal_] |= end_flag;
  }

  std::optional<Analysis> measure() {
    const Cell pruned = prune();
    if (!follow_solution() || pruned + steps_ + 1 != count_) return std::nullopt;
    std::uint64_t junctions = 0;
    std::uint64_t dead_ends = 0;
    for (Cell cell = 0; cell < count_; ++cell) {
      const std::uint8_t sides = open_sides_[cell];
      const auto but_one = static_cast<std::uint8_t>(sides & (sides - 1));
      dead_ends += but_one == 0 ? 1 : 0;
      junctions += (but_one & (but_one - 1)) != 0 ? 1 : 0;
    }
    return Analysis{
        .in_cells = true,
        .cells = count_,
        .dead_ends = dead_ends,
        .junctions = junctions,
        .regions = 1,
        .perfect = true,
        .solution_steps = steps_,
        .diameter = diameter_,
        .difficulty =
            static_cast<double>(mean_tenths_of_walks(count_, [&] { return walk(); })) / 10,
        .decoys = decoys_,
        .choices = choices_};
  }

 private:
  static bool is_dead_end(std::uint8_t sides) {
    return sides <= all_sides && std::has_single_bit(sides);
  }

  /// Returns the branch with one more cell at its top.
  static Branch grown(Branch branch) {
    if (++branch.depth <= glance_depth_cells) return {branch.depth, 0, 0};
    return {branch.depth, branch.cells + 1, std::max(branch.tips, 1U)};
  }

  /// Returns the number of cells pruned. `below_` is written only where a branch ends at a junction
  /// or at the solution. It is then set for that cell, and for the first cell of the branch.
  Cell prune() {
    Cell pruned = 0;
    for (Cell first = 0; first < count_; ++first) {
      if (!is_dead_end(remaining_[first])) continue;
      Branch branch{};
      for (Cell cell = first;;) {
        const int side = std::countr_zero(std::exchange(remaining_[cell], 0));
        const Cell next = cell + offset_[side];
        const std::uint8_t before = remaining_[next];
        const auto after = static_cast<std::uint8_t>(before & ~(1U << opposite(side)));
        remaining_[next] = after;
        branch = grown(branch);
        ++pruned;
        const Branch own = branch;
        if ((before & all_sides) != open_sides_[next]) {
          const Branch& others = below_[next];
          diameter_ = std::max(diameter_, branch.depth + others.depth);
          branch = {std::max(branch.depth, others.depth), branch.cells + others.cells,
                    branch.tips + others.tips};
        }
        if (!is_dead_end(after)) {
          below_[cell] = own;
          below_[next] = branch;
          break;
        }
        cell = next;
      }
    }
    return pruned;
  }

  /// Returns false unless the remaining cells form one path from the start to the goal.
  bool follow_solution() {
    const Point goal = point_of(size_, goal_);
    std::uint32_t behind = 0;
    unsigned back = 0;
    for (Cell cell = start_;; ++steps_) {
      const unsigned ahead = remaining_[cell] & all_sides & ~back;
      if (cell == goal_ ? ahead != 0 : !std::has_single_bit(ahead)) return false;
      const unsigned ways = open_sides_[cell] & ~back;
      const int side = std::countr_zero(ahead);
      std::uint32_t deepest = 0;
      if (ways != ahead) {
        deepest = below_[cell].depth;
        add_fork(cell, ways, ahead, goal);
        choices_ += cell != goal_ && deepest > glance_depth_cells ? 1 : 0;
      }
      diameter_ = std::max(diameter_, behind + deepest);
      behind = std::max(behind, deepest) + 1;
      if (cell == goal_) return true;
      cell += offset_[side];
      back = 1U << opposite(side);
    }
  }

  void add_fork(Cell cell, unsigned ways, unsigned ahead, Point goal) {
    const Point here = point_of(size_, cell);
    Fork fork{};
    bool sees_goal = cell == goal_;
    for (const int side : search_order) {
      if ((ways >> side & 1U) == 0) continue;
      const Cell next = cell + offset_[side];
      const Branch branch = (ahead >> side & 1U) != 0 ? Branch{} : below_[next];
      decoys_ += branch.depth >= decoy_depth_cells ? 1 : 0;
      sees_goal = sees_goal || next == goal_;
      if (branch.depth != 0 && branch.cells == 0) continue;
      const bool is_goalward =
          squared_distance(here + compass[side], goal) < squared_distance(here, goal);
      fork.turns[fork.count++] = {2 * branch.cells, std::max(branch.tips, 1U) - 1,
                                  is_goalward ? toward_goal_weight : 1};
    }
    if (fork.count > 1 && !sees_goal) forks_.push_back(fork);
  }

  /// Draws a turn exactly as PencilWalk does. It lists each turn once, and then repeats those that
  /// lead toward the goal.
  std::uint32_t choose(const Fork& fork) {
    std::uint32_t total = 0;
    for (std::uint32_t i = 0; i < fork.count; ++i) total += fork.turns[i].weight;
    std::uint32_t drawn = random_.below(total);
    if (drawn < fork.count) return drawn;
    drawn -= fork.count;
    std::uint32_t i = 0;
    for (; drawn >= fork.turns[i].weight - 1; ++i) drawn -= fork.turns[i].weight - 1;
    return i;
  }

  std::uint64_t walk() {
    std::uint64_t steps = steps_;
    for (Fork fork : forks_) {
      while (fork.count > 1) {
        const std::uint32_t taken = choose(fork);
        const Turn turn = fork.turns[taken];
        if (turn.steps == 0) break;
        steps += turn.steps;
        for (std::uint32_t i = 0; i < turn.draws; ++i) random_.next();
        for (std::uint32_t i = taken; i + 1 < fork.count; ++i) fork.turns[i] = fork.turns[i + 1];
        --fork.count;
      }
    }
    return steps;
  }

  Size size_;
  Cell count_;
  Cell start_;
  Cell goal_;
  std::array<std::uint32_t, 4> offset_;
  Scratch<std::uint8_t> open_sides_;  ///< The open sides of each cell.
  /// The open sides that have not been pruned.
  Scratch<std::uint8_t> remaining_;
  Scratch<Branch> below_;
  std::vector<Fork> forks_;
  Random random_{0, Stream::trials};
  std::uint32_t steps_ = 0;
  std::uint32_t diameter_ = 0;
  std::uint64_t decoys_ = 0;
  std::uint64_t choices_ = 0;
};

}  // namespace

std::optional<Analysis> tree_kernel(const Maze& maze) {
  const Ends& ends = maze.ends;
  if (Access::mesh(maze) != nullptr || !ends.start || ends.goals.size() != 1 ||
      ends.start == ends.goals.front())
    return std::nullopt;
  const SquarePassages& passages = Access::passages(maze);
  if (passages.north.count() + passages.west.count() + 1 != maze.id_count()) return std::nullopt;
  check_ends(maze, maze.ends);
  return TreeAnalyzer(maze).measure();
}

}  // namespace hedgerow
