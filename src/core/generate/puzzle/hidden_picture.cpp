// Carves a maze whose solution draws a picture. A corridor can absorb a free block of 2x2 cells
// beside it and still be one corridor, so it can fill any shape made of blocks (Okamoto and Uehara,
// 2009). The false branches are grown in the same way, so that their texture does not give the
// picture away.

#include <array>
#include <cstdlib>
#include <utility>

#include "base/errors.hpp"
#include "generate/carve.hpp"
#include "generate/features.hpp"
#include "generate/puzzle/room_graph.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

constexpr int min_covered_percent = 90;
constexpr int max_outside_percent = 10;
constexpr int drafts = 9;
constexpr std::uint32_t max_branch_cells = 90;
/// One in this many of the solution's hairpin bends is cut short, to leave a dead end in the
/// picture.
constexpr std::uint32_t hairpins_per_dead_end = 7;

/// A tree of corridors, stored as the parent of each cell. The start is its own parent.
class Corridors {
 public:
  Corridors(Size size, Random& random)
      : size_(size), parent_(size.area(), no_cell), random_(&random) {}

  [[nodiscard]] Cell parent(Cell cell) const { return parent_[cell]; }
  void join(Cell cell, Cell to) { parent_[cell] = to; }

  [[nodiscard]] Cell beside(Cell cell, int side) const { return square_across(size_, cell, side); }
  [[nodiscard]] bool is_free(Cell cell) const {
    return cell != no_cell && parent_[cell] == no_cell;
  }

  /// Replaces the passage from each of `cells` to its parent with a detour through free cells that
  /// are `allowed`. It adds the new cells to `cells` and repeats, until there are `max_cells`. Each
  /// detour is `depth` cells deep, and one of depth 2 must fill a whole block.
  template <class Allowed>
  void add_detours(std::vector<Cell>& cells, int depth, std::size_t max_cells, Allowed allowed) {
    for (std::vector<Cell> active = cells; !active.empty() && cells.size() < max_cells;) {
      if (random_->below(2) == 0)
        std::swap(active[random_->below(static_cast<Cell>(active.size()))], active.back());
      const Cell cell = active.back();
      const std::vector<Cell> detour = detour_from(cell, depth, allowed);
      if (detour.empty()) {
        active.pop_back();
        continue;
      }
      Cell before = parent_[cell];
      for (const Cell next : detour) parent_[next] = std::exchange(before, next);
      parent_[cell] = before;
      cells.insert(cells.end(), detour.begin(), detour.end());
      active.insert(active.end(), detour.begin(), detour.end());
      std::swap(active[active.size() - 1 - random_->below(2 * depth)], active.back());
    }
  }

  /// If a hairpin bend ends at `cell` and is `wanted`, removes its two cells from the corridor.
  template <class Wanted>
  void straighten(Cell cell, Wanted wanted) {
    const Cell second = parent_[cell];
    const Cell first = parent_[second];
    const Cell before = parent_[first];
    const Point gap = point_of(size_, cell) - point_of(size_, before);
    const bool is_hairpin = before != first && std::abs(gap.x) + std::abs(gap.y) == 1;
    if (!is_hairpin || !wanted(first, second)) return;
    parent_[cell] = before;
    parent_[first] = parent_[second] = no_cell;
  }

  /// Returns the cells from the goal back to the start.
  [[nodiscard]] std::vector<Cell> path_from(Cell goal) const {
    std::vector<Cell> path{goal};
    while (parent_[path.back()] != path.back()) path.push_back(parent_[path.back()]);
    return path;
  }

 private:
  [[nodiscard]] Point block_of(Cell cell) const {
    return {point_of(size_, cell).x / 2, point_of(size_, cell).y / 2};
  }

  /// Returns free cells that lead from the cell's parent to the cell, or none if there is no room.
  template <class Allowed>
  std::vector<Cell> detour_from(Cell cell, int depth, Allowed allowed) {
    const int first_side = static_cast<int>(random_->below(4));
    for (int turn = 0; turn < 4 && parent_[cell] != cell; ++turn) {
      const int side = (first_side + turn) % 4;
      std::vector<Cell> detour;
      Cell out = parent_[cell];
      Cell back = cell;
      for (int step = 0; step < depth; ++step) {
        out = beside(out, side);
        back = beside(back, side);
        if (!is_free(out) || !is_free(back) || !allowed(out, back)) break;
        detour.insert(detour.begin() + step, {out, back});
      }
      if (std::ssize(detour) == 2 * depth && (depth == 1 || block_of(detour[0]) == block_of(back)))
        return detour;
    }
    return {};
  }

  Size size_;
  std::vector<Cell> parent_;
  Random* random_;
};

/// How well a solution matches the picture.
struct Likeness {
  std::int64_t covered_percent = 0;  ///< The share of the picture that is covered, rounded down.
  std::int64_t outside_percent = 0;  ///< The share of the solution that is outside, rounded up.

  [[nodiscard]] std::int64_t margin() const {
    return std::min(covered_percent - min_covered_percent, max_outside_percent - outside_percent);
  }
};

/// One attempt at a maze that hides the picture.
class PictureDraft {
 public:
  /// The solution absorbs each block that has at least `min_share` of its cells in the picture.
  PictureDraft(const Maze& maze, const RoomGraph& graph, const std::vector<bool>& picture,
               int min_share, Random& random)
      : size_(maze.layout().size),
        goal_(graph.goal()),
        picture_(&picture),
        random_(&random),
        corridors_(size_, random) {
    corridors_.join(graph.start(), graph.start());
    for (const RoomGraph::Wall* wall : cheapest_route(graph, [&](const RoomGraph::Wall& step) {
           return picture[step.to] ? 1 + random.below(8) : 200;
         }))
      corridors_.join(wall->to, wall->from);
    fill_picture(min_share);
  }

  [[nodiscard]] Likeness likeness() const {
    const std::vector<Cell> path = corridors_.path_from(goal_);
    const auto inside = std::ranges::count_if(path, [&](Cell cell) { return (*picture_)[cell]; });
    return {100 * inside / std::count(picture_->begin(), picture_->end(), true),
            100 - 100 * inside / std::ssize(path)};
  }

  /// Gives up some of the spare coverage, to make room for dead ends inside the picture.
  void add_dead_ends() {
    std::int64_t spare = (likeness().margin() - 1) * std::ssize(corridors_.path_from(goal_)) / 300;
    straighten(
        [&](Cell, Cell) { return random_->below(hairpins_per_dead_end) == 0 && spare-- > 0; });
  }

  /// Grows branches made of whole blocks first, and then fills the gaps with short ones.
  void add_branches() {
    const auto anywhere = [](Cell, Cell) { return true; };
    std::vector<Cell> reached = corridors_.path_from(goal_);
    random_->shuffle(reached);
    for (const bool in_blocks : {true, false}) {
      for (std::size_t taken = 0; taken < reached.size(); ++taken) {
        for (int side = 0; side < 4; ++side) {
          std::vector<Cell> branch = start_branch(reached[taken], side, in_blocks);
          corridors_.add_detours(branch, in_blocks ? 2 : 1, random_->below(max_branch_cells),
                                 anywhere);
          random_->shuffle(branch);
          reached.insert(reached.end(), branch.begin(), branch.end());
        }
      }
    }
  }

  [[nodiscard]] const Corridors& corridors() const { return corridors_; }

 private:
  /// Returns how many cells of the block around `cell` are in the picture.
  [[nodiscard]] int share_of_block(Cell cell) const {
    const Point p = point_of(size_, cell);
    int inside = 0;
    for (const Point q : {p, {p.x ^ 1, p.y}, {p.x, p.y ^ 1}, {p.x ^ 1, p.y ^ 1}})
      inside += size_.contains(q) && (*picture_)[cell_at(size_, q)] ? 1 : 0;
    return inside;
  }

  template <class Wanted>
  void straighten(Wanted wanted) {
    for (Cell cell = goal_; corridors_.parent(cell) != cell; cell = corridors_.parent(cell))
      corridors_.straighten(cell, wanted);
  }

  void fill_picture(int min_share) {
    const std::vector<bool>& picture = *picture_;
    const auto both_inside = [&](Cell a, Cell b) { return picture[a] && picture[b]; };
    const auto in_its_blocks = [&](Cell a, Cell) { return share_of_block(a) >= min_share; };
    for (std::size_t length = 0; length < corridors_.path_from(goal_).size();) {
      std::vector<Cell> path = corridors_.path_from(goal_);
      length = path.size();
      corridors_.add_detours(path, 2, SIZE_MAX, in_its_blocks);
      // A detour that is not aligned with the blocks can bring more blocks within reach.
      corridors_.add_detours(path, 1, path.size() + path.size() / 50 + 2, both_inside);
    }
    straighten([&](Cell a, Cell b) { return !picture[a] && !picture[b]; });
    std::vector<Cell> path = corridors_.path_from(goal_);
    corridors_.add_detours(path, 1, SIZE_MAX, both_inside);
  }

  /// Starts a branch through `side`, and continues it around the block that it enters. With
  /// `needs_block`, the whole block must be free. Returns the new cells.
  std::vector<Cell> start_branch(Cell from, int side, bool needs_block) {
    const Cell first = corridors_.beside(from, side);
    if (!corridors_.is_free(first)) return {};
    const Point p = point_of(size_, first);
    std::array<Point, 3> rest_of_block{{{p.x ^ 1, p.y}, {p.x ^ 1, p.y ^ 1}, {p.x, p.y ^ 1}}};
    if (random_->below(2) == 0) std::ranges::reverse(rest_of_block);
    std::vector<Cell> branch{first};
    for (const Point q : rest_of_block) {
      if (!size_.contains(q) || !corridors_.is_free(cell_at(size_, q))) break;
      branch.push_back(cell_at(size_, q));
    }
    if (needs_block && branch.size() < 4) return {};
    for (const Cell cell : branch) corridors_.join(cell, std::exchange(from, cell));
    return branch;
  }

  Size size_;
  Cell goal_;
  const std::vector<bool>* picture_;
  Random* random_;
  Corridors corridors_;
};

}  // namespace

void carve_hidden_picture(Maze& maze, const std::vector<bool>& picture, Random random,
                          const Watcher& watcher) {
  const RoomGraph graph(maze);
  PictureDraft best(maze, graph, picture, 2, random);
  for (int i = 1; i < drafts; ++i) {
    PictureDraft draft(maze, graph, picture, 2 + i % 3, random);
    if (draft.likeness().margin() > best.likeness().margin()) best = std::move(draft);
  }
  if (const Likeness likeness = best.likeness(); likeness.margin() < 0) {
    throw usage_error(Code::conflict, "at size ", maze.layout().size, " the solution would cover ",
                      likeness.covered_percent, "% of the picture and stray outside it for ",
                      likeness.outside_percent,
                      "% of its length, so it would not show; use a larger ", OptionName{"size"},
                      ", a bolder picture, or ends nearer to it");
  }
  best.add_dead_ends();
  best.add_branches();
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (const auto side = maze.side_towards(cell, best.corridors().parent(cell)))
      open_passage(maze, cell, *side, watcher);
  }
}

}  // namespace hedgerow
