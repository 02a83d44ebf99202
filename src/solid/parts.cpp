#include <algorithm>

#include "solid/flatten.hpp"
#include "solid/model.hpp"

namespace hedgerow::solid {

Polygons walls_of(const Model& model, const FloorPlan& floor, double extra) {
  const Tip tip = model.plan.walls == MazePlan::Walls::round ? Tip::round : Tip::square;
  Polygons walls = thicken(floor.walls, model.measures.wall + 2 * extra, tip);
  if (floor.pinches.empty()) return walls;
  // Walls that met along one edge would not hold together, nor make a closed surface.
  constexpr double bridge_share = 0.15;
  const double reach = bridge_share * model.measures.cell + 2 * extra;
  for (const Vec at : floor.pinches) {
    const Vec across{reach, 0};
    walls.push_back(
        {{at + across, at + across.turned(), at - across, at - across.turned(), at + across}});
  }
  return unite(walls);
}

Polygons sills_of(const Model& model, const FloorPlan& floor, double extra) {
  if (model.plan.walls == MazePlan::Walls::tiles) {
    const auto [right, bottom] = model.size() + Vec{extra, extra};
    return {
        {{{-extra, -extra}, {right, -extra}, {right, bottom}, {-extra, bottom}, {-extra, -extra}}}};
  }
  // Its corners stay inside a wall's rounded end.
  constexpr double share_between_round_ends = 0.95;
  const double share = model.plan.walls == MazePlan::Walls::round ? share_between_round_ends : 1;
  return thicken(floor.doors, share * (model.measures.wall + 2 * extra), Tip::flat);
}

Polygons plate_under(const Model& model, const FloorPlan& floor, const Polygons& walls,
                     double extra) {
  Polygons rim = sills_of(model, floor, extra);
  if (model.plan.walls == MazePlan::Walls::tiles) return rim;
  // The outer wall either goes all round some floor, or ends at a door.
  const auto is_at_a_door = [&](Vec point) {
    return std::ranges::any_of(floor.doors, [&](const Line& door) {
      return std::min((door.front() - point).length(), (door.back() - point).length()) <
             model.measures.wall + 2 * extra;
    });
  };
  for (const Polygon& piece : walls) {
    if (piece.size() > 1 || std::ranges::any_of(piece[0], is_at_a_door)) rim.push_back({piece[0]});
  }
  const auto has_holes = [](const Polygon& polygon) { return polygon.size() > 1; };
  while (std::ranges::any_of(rim = unite(rim), has_holes)) {
    for (Polygon& polygon : rim) polygon.resize(1);
  }
  return rim;
}

Polygons stair_holes_of(const Model& model, const FloorPlan& floor, double extra) {
  Polygons holes;
  for (const Vec at : floor.stairs)
    holes.push_back({circle(at, model.measures.stair_radius - extra)});
  return holes;
}

Polygons hollows_of(const Model& model, const FloorPlan& floor, double extra) {
  Polygons hollows;
  for (const End& end : floor.ends) {
    const End& first = floor.ends.front();
    const bool is_on_the_first = &end != &first && (end.at - first.at).length() == 0;
    if (end.has_door || is_on_the_first) continue;
    const Measures& measures = model.measures;
    hollows.push_back(
        {circle(end.at, (end.is_start ? measures.start_radius : measures.goal_radius) - extra)});
  }
  return hollows;
}

}  // namespace hedgerow::solid
