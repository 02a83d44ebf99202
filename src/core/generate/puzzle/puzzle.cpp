#include <array>
#include <cstdlib>
#include <utility>

#include "base/names.hpp"
#include "generate/openings.hpp"
#include "generate/puzzle/design.hpp"
#include "generate/puzzle/route.hpp"
#include "model/branches.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {
namespace {

using Wall = RoomGraph::Wall;

struct Level {
  Cell district_rooms;
  std::uint32_t roughness;
  std::size_t steps_per_decoy;    ///< Of the solution.
  std::size_t longest_decoy;      ///< In rooms, before the rest is filled.
  std::uint32_t winding_percent;  ///< How often the rest grows on from its newest room.
  std::int64_t lost_percent;      ///< The lost steps aimed at, to each hundred rooms.
  std::int64_t border_penalty;    ///< In lost steps, for each room of the solution on the border.
};

constexpr std::array<Level, 4> levels{{{9, 4, 45, 11, 0, 14, 10},
                                       {12, 7, 14, 16, 40, 32, 3},
                                       {14, 10, 8, 22, 75, 52, 1},
                                       {15, 12, 5, SIZE_MAX, 95, 100, 1}}};

/// The chance in twelfths that a person tries a branch before the true way on.
std::int64_t lure(bool branch_is_goalward, bool way_is_goalward) {
  const std::int64_t branch = branch_is_goalward ? goalward_weight : 1;
  return 12 * branch / (branch + (way_is_goalward ? goalward_weight : 1));
}

/// One try at a puzzle: the rooms off a given solution.
class Draft {
 public:
  Draft(const RoomGraph& graph, const Level& level, Carving route, Random& random)
      : graph_(&graph),
        level_(&level),
        carving_(std::move(route)),
        place_(graph.size(), no_cell),
        reached_(graph.size()) {
    solution_.push_back(graph.start());
    for (const Wall* wall : carving_) solution_.push_back(wall->to);
    for (Cell i = 0; i < solution_.size(); ++i) {
      place_[solution_[i]] = i;
      reached_[solution_[i]] = true;
    }
    grow_decoys(random);
    fill(random);
  }

  /// How far it is from what the level asks, in lost steps.
  [[nodiscard]] std::int64_t shortfall() const {
    // By room, how deep and how large the branch beyond it is, less what is seen at a glance.
    std::vector<std::uint32_t> depth(graph_->size(), 1);
    std::vector<std::int64_t> walked(graph_->size());
    std::int64_t lost_forward = 0;
    std::int64_t lost_backward = 0;
    std::int64_t decoys = 0;
    std::vector<bool> is_choice(solution_.size());
    for (std::size_t i = carving_.size(); i >= solution_.size(); --i) {
      const Wall& wall = *carving_[i - 1];
      const bool is_entered = depth[wall.to] > glance_depth_cells;
      walked[wall.to] += is_entered ? 2 : 0;
      depth[wall.from] = std::max(depth[wall.from], depth[wall.to] + 1);
      walked[wall.from] += walked[wall.to];
      if (place_[wall.from] == no_cell || !is_entered) continue;
      lost_forward += walked[wall.to] * forward_lure(wall);
      lost_backward += walked[wall.to] * backward_lure(wall);
      decoys += depth[wall.to] >= decoy_depth_cells ? 1 : 0;
      is_choice[place_[wall.from]] = wall.from != graph_->goal();
    }

    const std::int64_t rooms = graph_->size();
    const std::int64_t lost = std::min(lost_forward, lost_backward) / 12;
    const std::int64_t min_steps = std::min(rooms * 2 / 5, whole_root(rooms) * 43 / 10);
    const std::int64_t on_border =
        std::ranges::count_if(solution_, [&](Cell room) { return graph_->is_on_border(room); });
    const std::int64_t missing_choices = 2 - std::ranges::count(is_choice, true);
    // A small maze cannot lose as many steps to the room, so its levels lie lower.
    const std::int64_t aim =
        rooms * level_->lost_percent * std::min<std::int64_t>(rooms + 600, 1000) / 100'000;
    return std::abs(lost - aim) +
           std::min<std::int64_t>(rooms / 50 + 1, 10) *
               std::abs(decoys - static_cast<std::int64_t>(wanted_decoys())) +
           6 * std::max<std::int64_t>(min_steps - std::ssize(solution_), 0) +
           level_->border_penalty * on_border + 1000 * std::max<std::int64_t>(missing_choices, 0);
  }

  [[nodiscard]] const Carving& carving() const { return carving_; }

 private:
  [[nodiscard]] std::size_t wanted_decoys() const {
    constexpr std::size_t min_rooms_each = 15;
    const std::size_t room_for = (graph_->size() - solution_.size()) / min_rooms_each;
    return std::max<std::size_t>(std::min(solution_.size() / level_->steps_per_decoy, room_for), 2);
  }

  [[nodiscard]] std::int64_t forward_lure(const Wall& wall) const {
    const std::size_t next = place_[wall.from] + 1;
    if (next + 1 >= solution_.size()) return 0;
    return lure(graph_->nears_goal(wall.from, wall.to),
                graph_->nears_goal(wall.from, solution_[next]));
  }

  [[nodiscard]] std::int64_t backward_lure(const Wall& wall) const {
    if (place_[wall.from] < 2) return 0;
    return lure(graph_->nears_start(wall.from, wall.to),
                graph_->nears_start(wall.from, solution_[place_[wall.from] - 1]));
  }

  void open(const Wall& wall) {
    reached_[wall.to] = true;
    carving_.push_back(&wall);
  }

  [[nodiscard]] std::uint32_t ways_on(Cell room) const {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        graph_->walls(room), [&](const Wall& wall) { return !reached_[wall.to]; }));
  }

  /// A wall to a room not yet reached, or null. To `wind` is to favour hemmed-in rooms, which
  /// would otherwise be left as stubs.
  const Wall* way_on(Cell room, bool wind, Random& random) const {
    const Wall* best = nullptr;
    std::uint32_t least = UINT32_MAX;
    for (const Wall& wall : graph_->walls(room)) {
      if (reached_[wall.to]) continue;
      const std::uint32_t ways = wind ? ways_on(wall.to) : 0;
      const std::uint32_t rank = (ways == 0 ? 4 : ways) * 128 + random.below(256);
      if (rank >= least) continue;
      least = rank;
      best = &wall;
    }
    return best;
  }

  /// They start apart, where they tempt from both ends, and grow by turns, so that each gets room.
  void grow_decoys(Random& random) {
    std::vector<std::pair<std::int64_t, const Wall*>> mouths;
    for (const Cell room : solution_) {
      for (const Wall& wall : graph_->walls(room)) {
        if (reached_[wall.to] || ways_on(wall.to) == 0) continue;
        mouths.emplace_back(-forward_lure(wall) - backward_lure(wall) - random.below(5), &wall);
      }
    }
    std::ranges::sort(mouths);
    std::vector<std::vector<Cell>> trails;
    std::vector<bool> is_crowded(graph_->size());
    for (const auto& [rank, mouth] : mouths) {
      if (trails.size() == wanted_decoys()) break;
      if (is_crowded[mouth->to]) continue;
      open(*mouth);
      trails.push_back({mouth->to});
      for (const Wall& near : graph_->walls(mouth->to)) {
        for (const Wall& next : graph_->walls(near.to))
          is_crowded[near.to] = is_crowded[next.to] = true;
      }
    }
    for (std::size_t length = 1; length < level_->longest_decoy && !trails.empty(); ++length) {
      for (std::vector<Cell>& trail : trails) lengthen(trail, random);
      std::erase_if(trails, [](const auto& trail) { return trail.empty(); });
    }
  }

  void lengthen(std::vector<Cell>& trail, Random& random) {
    for (; !trail.empty(); trail.pop_back()) {
      if (const Wall* wall = way_on(trail.back(), true, random)) {
        open(*wall);
        trail.push_back(wall->to);
        return;
      }
    }
  }

  /// As a growing tree does.
  void fill(Random& random) {
    std::vector<Cell> active{graph_->start()};
    for (const Wall* wall : carving_) active.push_back(wall->to);
    while (!active.empty()) {
      const bool winds = random.below(100) < level_->winding_percent;
      if (!winds) std::swap(active[random.below(static_cast<Cell>(active.size()))], active.back());
      if (const Wall* wall = way_on(active.back(), winds, random)) {
        open(*wall);
        active.push_back(wall->to);
      } else {
        active.pop_back();
      }
    }
  }

  const RoomGraph* graph_;
  const Level* level_;
  Carving carving_;  ///< The solution's walls come first.
  std::vector<Cell> solution_;
  std::vector<Cell> place_;  ///< By room, how far along the solution it is.
  std::vector<bool> reached_;
};

}  // namespace

std::uint64_t puzzle_drafts(std::uint64_t cells) {
  // In a large maze chance evens out, and drafts differ little.
  constexpr std::uint64_t cells_drafted = 3'000'000;
  constexpr std::uint64_t max_drafts = 1200;
  return std::clamp<std::uint64_t>(cells_drafted / cells, 1, max_drafts);
}

void carve_puzzle(Maze& maze, Difficulty level, Random random, const Watcher& watcher) {
  const RoomGraph graph(maze);
  const Level& aim = row_of(levels, level);
  // A small maze has no room for wide bends.
  const Cell district = std::clamp<Cell>(graph.size() / 9, 2, aim.district_rooms);
  const std::uint64_t drafts = puzzle_drafts(graph.size());
  Carving best_route;
  Carving best;
  std::int64_t least = INT64_MAX;
  for (std::uint64_t i = 0; i < drafts; ++i) {
    // The later drafts all try to do better with the best solution.
    const bool is_new = 2 * i <= drafts && graph.start() != graph.goal();
    Carving route = is_new ? wandering_route(graph, district, aim.roughness, random) : best_route;
    const Draft draft(graph, aim, route, random);
    if (const std::int64_t shortfall = draft.shortfall(); shortfall < least) {
      least = shortfall;
      best_route = std::move(route);
      best = draft.carving();
    }
  }
  for (const Wall* wall : best) open_passage(maze, wall->cell, wall->side, watcher);
}

}  // namespace hedgerow
