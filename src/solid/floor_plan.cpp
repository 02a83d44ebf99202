#include "solid/floor_plan.hpp"

#include <algorithm>

#include "draw/looks.hpp"
#include "model/shapes.hpp"
#include "solid/flatten.hpp"

namespace hedgerow::solid {

MazePlan plan_of(const PaperLayout& paper, const Path& path) {
  const Maze& maze = paper.maze();
  const int floors = maze.layout().floors;
  MazePlan plan{std::vector<FloorPlan>(floors), paper.extent(),
                has_square_cells(maze.layout()) ? MazePlan::Walls::square : MazePlan::Walls::round};
  // On paper, the floors lie side by side.
  const auto share_out = [&](Lines lines, Lines FloorPlan::* kind) {
    for (Line& line : lines) {
      const int floor = paper.floor_at(line[0]);
      const Vec origin = paper.origin(floor);
      for (Vec& point : line) point = point - origin;
      (plan.floors[floor].*kind).push_back(std::move(line));
    }
  };
  const Walls walls = wall_lines(paper, 0);
  share_out(flatten(walls.inner), &FloorPlan::walls);
  share_out(flatten(walls.outline), &FloorPlan::walls);
  share_out(center_lines(paper), &FloorPlan::corridors);
  share_out(flatten(solution_line(paper, path)), &FloorPlan::solution);

  const auto center = [&](Cell cell) {
    return paper.center(cell) - paper.origin(paper.floor_of(cell));
  };
  for (const auto& [cell, side] : paper.openings()) {
    Figure door;
    paper.trace({paper.edge(cell, side).first, paper.edge(cell, side).second}, door);
    share_out(flatten(door), &FloorPlan::doors);
  }
  const auto add_end = [&](Cell cell, bool is_start) {
    const bool has_door = paper.opening(cell).has_value();
    plan.floors[paper.floor_of(cell)].ends.push_back({center(cell), is_start, has_door});
  };
  if (maze.ends.start) add_end(*maze.ends.start, true);
  for (const Cell goal : maze.ends.goals) add_end(goal, false);
  for (const Cell below : maze.layout().stairs) {
    const Cell above = below + maze.id_count() / floors;
    if (const auto side = maze.side_towards(below, above); side && maze.is_open(below, *side))
      plan.floors[paper.floor_of(above)].stairs.push_back(center(above));
  }
  return plan;
}

}  // namespace hedgerow::solid
