#include "solve/route/subgoals.hpp"

namespace hedgerow {

bool is_leg_open(const JumpMap& map, Point from, Point to) {
  for (const auto [step, count] : Leg(from, to, map.diagonal).runs) {
    const int direction = compass_index(step);
    for (int i = 0; i < count; ++i, from = from + step) {
      if (!can_step(map.floor, from, direction)) return false;
    }
  }
  return true;
}

SubgoalGraph::SubgoalGraph(const JumpMap& jump_map, Budget& budget)
    : map(&jump_map), subgoals(jump_map) {
  for (int y = 0; y < map->floor.size().height && !budget.exhausted(); ++y) {
    for_each_bit(map->corners.bits().row(y), [&](int x) {
      const Point from = tiles.emplace_back(Point{x, y});
      budget.spend(subgoals.for_each_visible(from, [&](Point to) {
        arcs.push_back({map->corners.before(to), open_weight(from, to, map->diagonal)});
      }));
      budget.spend(arcs.size() - first_arc.back());
      first_arc.push_back(static_cast<std::uint32_t>(arcs.size()));
    });
  }
}

}  // namespace hedgerow
