#include "solve/route/subgoals.hpp"

namespace hedgerow {

unsigned exits_after(const JumpMap& map, Point tile, int entry) {
  const Point back = compass[entry];
  unsigned exits = 0;
  for (int exit = 0; exit < 8; ++exit) {
    const int alignment = back.x * compass[exit].x + back.y * compass[exit].y;
    const bool rounds_a_corner = alignment == 0 && entry < 4 &&
                                 (!map.diagonal || !map.floor.at(tile + back + compass[exit]));
    if (alignment < 0 || rounds_a_corner) exits |= 1U << exit;
  }
  return exits;
}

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
    : map(&jump_map), scanner(Scanner::to_tiles(map->floor, map->corners.bits())) {
  constexpr int work_per_arc = 4;
  for (int y = 0; y < map->floor.size().height && !budget.exhausted(); ++y) {
    for_each_bit(map->corners.bits().row(y), [&](int x) {
      const Point from = tiles.emplace_back(Point{x, y});
      budget.spend(for_each_visible(from, [&](Point to) {
        Arc& arc = arcs.emplace_back(
            Arc{map->corners.before(to), 0, 255, open_weight(from, to, map->diagonal)});
        for (const auto [step, count] : Leg(from, to, map->diagonal).runs) {
          if (count == 0) continue;
          arc.directions |= 1U << direction_of(step);
          arc.exits &= exits_after(*map, to, opposite(direction_of(step)));
        }
      }));
      budget.spend(work_per_arc * (arcs.size() - first_arc.back()));
      first_arc.push_back(static_cast<std::uint32_t>(arcs.size()));
    });
  }
}

}  // namespace hedgerow
