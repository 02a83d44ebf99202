// The puzzle generator. It makes many drafts, each a solution with false branches around it, and
// keeps the one that comes closest to the requested difficulty.

#include <array>
#include <cstdlib>
#include <utility>

#include "base/names.hpp"
#include "generate/carve.hpp"
#include "generate/features.hpp"
#include "generate/puzzle/room_graph.hpp"
#include "model/branches.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {
namespace {

/// Groups the rooms around randomly chosen centres. The start is in district 0, and the goal is in
/// another.
struct Districts {
  Districts(const RoomGraph& graph, Cell rooms_each, Random& random) : of(graph.size(), no_cell) {
    std::vector<Cell> reached;
    const auto add_center = [&](Cell room) {
      if (of[room] != no_cell) return;
      of[room] = static_cast<Cell>(reached.size());
      reached.push_back(room);
    };
    add_center(graph.start());
    add_center(graph.goal());
    for (Cell i = 0; i < graph.size() / rooms_each; ++i) add_center(random.below(graph.size()));
    neighbors.resize(reached.size());
    for (std::size_t taken = 0; taken < reached.size(); ++taken) {
      const Cell own = of[reached[taken]];
      for (const RoomGraph::Wall& wall : graph.walls(reached[taken])) {
        if (of[wall.to] == no_cell) {
          of[wall.to] = own;
          reached.push_back(wall.to);
        } else if (of[wall.to] != own && std::ranges::count(neighbors[own], of[wall.to]) == 0) {
          neighbors[own].push_back(of[wall.to]);
        }
      }
    }
  }

  std::vector<Cell> of;
  std::vector<std::vector<Cell>> neighbors;
};

/// Finds a long random tour from the start's district to `last`. Returns the next district after
/// each one, or `no_cell` for a district that is not on the tour.
std::vector<Cell> long_tour(Districts& districts, Cell last, Random& random) {
  const std::size_t count = districts.neighbors.size();
  for (std::vector<Cell>& neighbors : districts.neighbors) random.shuffle(neighbors);
  // This depth-first search never enters the last district. It records its deepest neighbour.
  std::vector<Cell> before(count, no_cell);
  std::size_t deepest = 0;
  before[0] = 0;
  for (std::vector<Cell> trail{0}; !trail.empty();) {
    std::vector<Cell>& untried = districts.neighbors[trail.back()];
    if (untried.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell next = untried.back();
    untried.pop_back();
    if (next == last ? trail.size() <= deepest : before[next] != no_cell) continue;
    before[next] = trail.back();
    if (next == last) {
      deepest = trail.size();
    } else {
      trail.push_back(next);
    }
  }
  std::vector<Cell> after(count, no_cell);
  for (Cell district = last; district != 0; district = before[district])
    after[before[district]] = district;
  return after;
}

/// Returns a route from the start to the goal that wanders over the whole maze, leaves space beside
/// it for branches, and avoids the border. Each large bend takes about `district_rooms` rooms. The
/// route twists more between the bends as `roughness` rises, up to about 16.
Carving wandering_route(const RoomGraph& graph, Cell district_rooms, std::uint32_t roughness,
                        Random& random) {
  const std::uint32_t border_cost = 1U << roughness;
  Districts districts(graph, district_rooms, random);
  const std::vector<Cell> after = long_tour(districts, districts.of[graph.goal()], random);
  return cheapest_route(graph, [&](const RoomGraph::Wall& wall) -> std::uint64_t {
    const Cell from = districts.of[wall.from];
    if (districts.of[wall.to] != from && districts.of[wall.to] != after[from]) return 0;
    return (1U << random.below(roughness)) + (graph.is_on_border(wall.to) ? border_cost : 0);
  });
}

using Wall = RoomGraph::Wall;

/// The settings for one level of difficulty.
struct LevelSettings {
  Cell district_rooms;
  std::uint32_t roughness;
  std::size_t steps_per_decoy;    ///< The steps of the solution for each decoy.
  std::size_t max_decoy_rooms;    ///< A decoy's length before the rest is filled.
  std::uint32_t winding_percent;  ///< How often filling goes on from the newest room.
  std::int64_t wasted_percent;    ///< The target for wasted steps, per hundred rooms.
  std::int64_t border_penalty;    ///< The penalty for each solution room on the border.
  bool has_few_forks = false;     ///< Whether the solution must have only one or two forks.
};

constexpr std::array<LevelSettings, 5> levels{{{9, 4, 45, 11, 0, 14, 10},
                                               {12, 7, 14, 16, 40, 32, 3},
                                               {14, 10, 8, 22, 75, 52, 1},
                                               {15, 12, 5, SIZE_MAX, 95, 100, 1},
                                               {9, 4, 45, SIZE_MAX, 100, 0, 0, true}}};

/// Returns the chance, in twelfths, that a person tries a branch before the correct way.
std::int64_t lure(bool branch_is_goalward, bool way_is_goalward) {
  const std::int64_t branch = branch_is_goalward ? toward_goal_weight : 1;
  return 12 * branch / (branch + (way_is_goalward ? toward_goal_weight : 1));
}

/// One attempt at a puzzle. It grows false branches from a given solution.
class Draft {
 public:
  Draft(const RoomGraph& graph, const LevelSettings& level, Carving route, Random& random)
      : graph_(&graph),
        level_(&level),
        carving_(std::move(route)),
        solution_index_(graph.size(), no_cell),
        reached_(graph.size()) {
    solution_.push_back(graph.start());
    for (const Wall* wall : carving_) solution_.push_back(wall->to);
    for (Cell i = 0; i < solution_.size(); ++i) {
      solution_index_[solution_[i]] = i;
      reached_[solution_[i]] = true;
    }
    grow_decoys(random);
    fill(random);
  }

  /// Returns how far the draft is from the level's targets, measured in wasted steps.
  [[nodiscard]] std::int64_t penalty() const {
    if (level_->has_few_forks) return beginner_penalty();
    // For each room, the depth of the branch beyond it, and the steps that a person walks there. A
    // person does not enter a dead end that can be seen at a glance.
    std::vector<std::uint32_t> depth(graph_->size(), 1);
    std::vector<std::int64_t> walked(graph_->size());
    std::int64_t wasted_forward = 0;
    std::int64_t wasted_backward = 0;
    std::int64_t decoys = 0;
    std::vector<bool> is_choice(solution_.size());
    for (std::size_t i = carving_.size(); i >= solution_.size(); --i) {
      const Wall& wall = *carving_[i - 1];
      const bool is_entered = depth[wall.to] > glance_depth_cells;
      walked[wall.to] += is_entered ? 2 : 0;
      depth[wall.from] = std::max(depth[wall.from], depth[wall.to] + 1);
      walked[wall.from] += walked[wall.to];
      if (solution_index_[wall.from] == no_cell || !is_entered) continue;
      wasted_forward += walked[wall.to] * forward_lure(wall);
      wasted_backward += walked[wall.to] * backward_lure(wall);
      decoys += depth[wall.to] >= decoy_depth_cells ? 1 : 0;
      is_choice[solution_index_[wall.from]] = wall.from != graph_->goal();
    }

    const std::int64_t rooms = graph_->size();
    const std::int64_t wasted = std::min(wasted_forward, wasted_backward) / 12;
    const std::int64_t min_steps = std::min(rooms * 2 / 5, integer_sqrt(rooms) * 43 / 10);
    const std::int64_t on_border =
        std::ranges::count_if(solution_, [&](Cell room) { return graph_->is_on_border(room); });
    const std::int64_t missing_choices = 2 - std::ranges::count(is_choice, true);
    // A small maze cannot waste as many steps per room, so its targets are lower.
    const std::int64_t aim =
        rooms * level_->wasted_percent * std::min<std::int64_t>(rooms + 600, 1000) / 100'000;
    return std::abs(wasted - aim) +
           std::min<std::int64_t>(rooms / 50 + 1, 10) *
               std::abs(decoys - static_cast<std::int64_t>(wanted_decoys())) +
           6 * std::max<std::int64_t>(min_steps - std::ssize(solution_), 0) +
           level_->border_penalty * on_border + 1000 * std::max<std::int64_t>(missing_choices, 0);
  }

  [[nodiscard]] const Carving& carving() const { return carving_; }

 private:
  /// A small child should meet one or two forks, and a wrong turn should not lead to more of them.
  [[nodiscard]] std::int64_t beginner_penalty() const {
    std::vector<int> branches(graph_->size());
    for (const Wall* wall : carving_) ++branches[wall->from];
    std::int64_t choices = 0;
    std::int64_t flaws = branches[graph_->goal()];
    for (const Wall* wall : std::span(carving_).subspan(solution_.size() - 1)) {
      if (solution_index_[wall->from] == no_cell) {
        flaws += branches[wall->from] - 1;
      } else if (wall->from != graph_->goal()) {
        ++choices;
        flaws += branches[wall->to] == 0 ? 1 : 0;
      }
    }
    // The solution should take about three fifths of the rooms.
    return 1000 * (choices == 0 ? graph_->size() : std::max<std::int64_t>(choices - 2, 0)) +
           20 * flaws + std::abs(5 * std::ssize(solution_) - 3 * std::int64_t{graph_->size()});
  }

  [[nodiscard]] std::size_t wanted_decoys() const {
    constexpr std::size_t min_rooms_each = 15;
    const std::size_t room_for = (graph_->size() - solution_.size()) / min_rooms_each;
    return std::max<std::size_t>(std::min(solution_.size() / level_->steps_per_decoy, room_for), 2);
  }

  [[nodiscard]] std::int64_t forward_lure(const Wall& wall) const {
    const std::size_t next = solution_index_[wall.from] + 1;
    if (next + 1 >= solution_.size()) return 0;
    return lure(graph_->approaches_goal(wall.from, wall.to),
                graph_->approaches_goal(wall.from, solution_[next]));
  }

  [[nodiscard]] std::int64_t backward_lure(const Wall& wall) const {
    if (solution_index_[wall.from] < 2) return 0;
    return lure(graph_->approaches_start(wall.from, wall.to),
                graph_->approaches_start(wall.from, solution_[solution_index_[wall.from] - 1]));
  }

  void open(const Wall& wall) {
    reached_[wall.to] = true;
    carving_.push_back(&wall);
  }

  [[nodiscard]] std::uint32_t count_exits(Cell room) const {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        graph_->walls(room), [&](const Wall& wall) { return !reached_[wall.to]; }));
  }

  /// Chooses a wall that leads to an unreached room, or returns null. With `wind`, it prefers rooms
  /// with few exits, which would otherwise become short dead ends.
  const Wall* choose_exit(Cell room, bool wind, Random& random) const {
    const Wall* best = nullptr;
    std::uint32_t lowest = UINT32_MAX;
    for (const Wall& wall : graph_->walls(room)) {
      if (reached_[wall.to]) continue;
      const std::uint32_t exits = wind ? count_exits(wall.to) : 0;
      const std::uint32_t rank = (exits == 0 ? 4 : exits) * 128 + random.below(256);
      if (rank >= lowest) continue;
      lowest = rank;
      best = &wall;
    }
    return best;
  }

  /// Decoys start apart from each other, where they are tempting from both ends of the solution.
  /// They grow in turns, so that each gets some space.
  void grow_decoys(Random& random) {
    std::vector<std::pair<std::int64_t, const Wall*>> entrances;
    for (const Cell room : solution_) {
      for (const Wall& wall : graph_->walls(room)) {
        if (reached_[wall.to] || count_exits(wall.to) == 0) continue;
        entrances.emplace_back(-forward_lure(wall) - backward_lure(wall) - random.below(5), &wall);
      }
    }
    std::ranges::sort(entrances);
    std::vector<std::vector<Cell>> trails;
    std::vector<bool> is_crowded(graph_->size());
    for (const auto& [rank, entrance] : entrances) {
      if (trails.size() == wanted_decoys()) break;
      if (is_crowded[entrance->to]) continue;
      open(*entrance);
      trails.push_back({entrance->to});
      for (const Wall& near : graph_->walls(entrance->to)) {
        for (const Wall& next : graph_->walls(near.to))
          is_crowded[near.to] = is_crowded[next.to] = true;
      }
    }
    for (std::size_t length = 1; length < level_->max_decoy_rooms && !trails.empty(); ++length) {
      for (std::vector<Cell>& trail : trails) lengthen(trail, random);
      std::erase_if(trails, [](const auto& trail) { return trail.empty(); });
    }
  }

  void lengthen(std::vector<Cell>& trail, Random& random) {
    for (; !trail.empty(); trail.pop_back()) {
      if (const Wall* wall = choose_exit(trail.back(), true, random)) {
        open(*wall);
        trail.push_back(wall->to);
        return;
      }
    }
  }

  /// Fills the remaining rooms with the growing tree algorithm.
  void fill(Random& random) {
    std::vector<Cell> active{graph_->start()};
    for (const Wall* wall : carving_) active.push_back(wall->to);
    while (!active.empty()) {
      const bool winds = random.below(100) < level_->winding_percent;
      if (!winds) std::swap(active[random.below(static_cast<Cell>(active.size()))], active.back());
      if (const Wall* wall = choose_exit(active.back(), winds, random)) {
        open(*wall);
        active.push_back(wall->to);
      } else {
        active.pop_back();
      }
    }
  }

  const RoomGraph* graph_;
  const LevelSettings* level_;
  Carving carving_;  ///< The solution's walls come first.
  std::vector<Cell> solution_;
  std::vector<Cell> solution_index_;  ///< For each room, its index in the solution, or `no_cell`.
  std::vector<bool> reached_;
};

}  // namespace

std::uint64_t puzzle_drafts(std::uint64_t cells) {
  // In a large maze, chance evens out and the drafts differ little.
  constexpr std::uint64_t cells_drafted = 3'000'000;
  constexpr std::uint64_t max_drafts = 1200;
  return std::clamp<std::uint64_t>(cells_drafted / cells, 1, max_drafts);
}

void carve_puzzle(Maze& maze, Difficulty level, Random random, const Watcher& watcher) {
  const RoomGraph graph(maze);
  // In a larger maze, having so few forks would make the corridors very long and hard to follow.
  constexpr Cell max_beginner_rooms = 64;
  if (level == Difficulty::beginner && graph.size() > max_beginner_rooms) level = Difficulty::easy;
  const LevelSettings& aim = row_of(levels, level);
  // A small maze has no room for wide bends.
  const Cell district = std::clamp<Cell>(graph.size() / 9, 2, aim.district_rooms);
  const std::uint64_t drafts = puzzle_drafts(graph.size());
  Carving best_route;
  Carving best;
  std::int64_t lowest = INT64_MAX;
  for (std::uint64_t i = 0; i < drafts; ++i) {
    // The second half of the drafts reuse the best solution so far, with new branches.
    const bool is_new = 2 * i <= drafts && graph.start() != graph.goal();
    Carving route = is_new ? wandering_route(graph, district, aim.roughness, random) : best_route;
    const Draft draft(graph, aim, route, random);
    if (const std::int64_t penalty = draft.penalty(); penalty < lowest) {
      lowest = penalty;
      best_route = std::move(route);
      best = draft.carving();
    }
  }
  for (const Wall* wall : best) open_passage(maze, wall->cell, wall->side, watcher);
}

}  // namespace hedgerow
