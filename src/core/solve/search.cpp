#include "solve/search.hpp"

#include <string_view>

#include "base/errors.hpp"
#include "model/contents.hpp"

namespace hedgerow {
namespace {

Message or_give(std::string_view option) {
  return Message::if_offered(option, Message(", or give ", OptionName{option}));
}

template <class Check>
void check_each_end(const Ends& ends, bool with_goals, Check check) {
  if (!ends.start)
    throw input_error({}, Code::no_ends, "the maze has no start; mark one with S",
                      or_give("start"));
  check("start", *ends.start);
  if (!with_goals) return;
  if (ends.goals.empty()) {
    throw input_error({}, Code::no_ends, "the maze has a start but no goal; mark one with E",
                      or_give("goal"));
  }
  for (const Cell goal : ends.goals) check("goal", goal);
}

}  // namespace

void check_ends(const Grid& grid, bool with_goals) {
  check_contents(grid);
  check_each_end(grid.ends, with_goals, [&](std::string_view role, Cell tile) {
    if (TileGraph(grid).contains(tile)) return;
    throw usage_error(Code::bad_position, "the ", role, ' ', Place{grid.point(tile)},
                      " is not a floor tile of this ", grid.size(), " grid; move it");
  });
}

void check_ends(const Maze& maze, bool with_goals) {
  check_each_end(maze.ends, with_goals, [&](std::string_view role, Cell cell) {
    if (maze.contains(cell)) return;
    throw usage_error(Code::bad_position, "the ", role, ", cell ", cell,
                      ", is not in this maze; move it");
  });
  check_contents(maze);
}

}  // namespace hedgerow
