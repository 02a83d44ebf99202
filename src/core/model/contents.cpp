#include "model/contents.hpp"

#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace hedgerow {
namespace {

template <class Board, class Holds>
void check_ends_and_costs(const Board& board, std::uint64_t id_count, Holds holds) {
  const auto check_end = [&](std::string_view role, Cell cell) {
    if (!holds(cell))
      throw usage_error(Code::bad_position, "the ", role, ", id ", cell,
                        ", is not in this maze; move it");
  };
  if (board.ends.start) check_end("start", *board.ends.start);
  for (const Cell goal : board.ends.goals) check_end("goal", goal);
  if (board.costs.bound() > id_count) {
    throw usage_error(Code::bad_position, "a cost is set for id ", board.costs.bound() - 1,
                      ", which is not in this maze; use ids below ", id_count);
  }
}

Error foreign_path() {
  return usage_error(
      Code::conflict,
      "the solution's path does not run through this maze; solve the maze that is to be written");
}

}  // namespace

bool has_multi_digit_costs(const Costs& costs) {
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) > Costs::highest) return true;
  }
  return false;
}

void check_label(std::string_view label) {
  constexpr std::size_t max_bytes = 40;
  check_plain_text(Message("the label"), label, max_bytes);
  if (label.empty() || label.find('\n') != std::string_view::npos)
    throw usage_error("a label cannot be ", quote(label), "; use one short line, as in 2,4,6");
}

void check_contents(const Grid& grid, const Path& path) {
  const std::uint64_t area = checked_grid_size(grid.size().width, grid.size().height).area();
  check_ends_and_costs(grid, area, [&](Cell tile) { return tile < area; });
  if (path.empty()) return;
  if (path.front() != grid.ends.start) throw foreign_path();
  // A path can have millions of steps, so this tracks the column and avoids a division.
  const int width = grid.size().width;
  Cell before = path.front();
  Point place = grid.point(before);
  for (const Cell tile : path) {
    const auto step = static_cast<std::int64_t>(tile) - std::exchange(before, tile);
    const std::int64_t x = place.x + step;
    const int down = static_cast<int>(x >= width) - static_cast<int>(x < 0);
    const std::int64_t across = step - std::int64_t{down} * width;
    if (across < -1 || across > 1) throw foreign_path();
    place = {place.x + static_cast<int>(across), place.y + down};
    if (!grid.is_floor(place)) throw foreign_path();
  }
}

void check_contents(const Maze& maze, const Path& path) {
  check_ends_and_costs(maze, maze.id_count(), [&](Cell cell) { return maze.contains(cell); });
  for (const auto& [cell, label] : maze.labels) {
    check_label(label);
    if (!maze.contains(cell))
      throw usage_error(Code::bad_position, "the label ", quote(label), " is on id ", cell,
                        ", which is not in this maze; move it");
  }
  if (path.empty()) return;
  if (path.front() != maze.ends.start) throw foreign_path();
  Cell before = no_cell;
  for (const Cell cell : path) {
    const Cell from = std::exchange(before, cell);
    if (from == no_cell) continue;
    const auto side = maze.side_towards(from, cell);
    if (!side || !maze.is_open(from, *side)) throw foreign_path();
  }
}

}  // namespace hedgerow
