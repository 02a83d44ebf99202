#include "io/losses.hpp"

#include <algorithm>

#include "model/contents.hpp"

namespace hedgerow {
namespace {

bool has_numbered_costs(const Costs& costs) {
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) > 1 && !costs.is_mud(cell)) return true;
  }
  return false;
}

Notes losses_of(const Ends& ends, const Costs& costs, bool with_mask, bool with_path,
                const FormatRow& format) {
  Notes notes;
  const auto add_if = [&](bool is_lost, std::string_view what) {
    if (is_lost) notes.emplace_back(NoteKind::lost, format.name, " cannot hold ", what);
  };
  const Capacity& keeps = format.keeps;
  add_if(keeps.costs == Capacity::Costs::none && costs.any(),
         "mud or other costs; they are written as plain floor");
  add_if(keeps.costs == Capacity::Costs::mud && has_numbered_costs(costs),
         "costs other than mud; they are written as plain floor");
  add_if(keeps.costs == Capacity::Costs::digits && has_wide_costs(costs),
         "costs above 9; they are written as 9, and json keeps them");
  add_if(keeps.goals == Capacity::Goals::none && (ends.start || !ends.goals.empty()),
         "the ends (start and goal)");
  add_if(keeps.goals == Capacity::Goals::one && ends.goals.size() > 1,
         "several goals; the nearest is kept");
  add_if(!keeps.path && with_path, "the path");
  add_if(with_mask, "a mask as such; the cells that it leaves out are walled off");
  if (!keeps.ends_cover_floor) return notes;

  const auto is_costly = [&](Cell cell) {
    return keeps.costs != Capacity::Costs::none && costs.at(cell) > 1;
  };
  add_if((ends.start && is_costly(*ends.start)) || std::ranges::any_of(ends.goals, is_costly),
         "the cost of the floor under an end");
  add_if(ends.start && std::ranges::count(ends.goals, *ends.start) != 0,
         "a goal that is also the start");
  return notes;
}

}  // namespace

Notes losses(const Grid& grid, bool with_path, const FormatRow& format) {
  return losses_of(grid.ends, grid.costs, false, with_path, format);
}

Notes losses(const Maze& maze, bool with_path, const FormatRow& format) {
  return losses_of(maze.ends, maze.costs, !maze.layout().mask.empty(), with_path, format);
}

}  // namespace hedgerow
