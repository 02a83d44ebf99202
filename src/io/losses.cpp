#include "io/losses.hpp"

#include <algorithm>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

using enum Format;

class LossList {
 public:
  explicit LossList(Format format) : format_(format) {}

  void add_if(bool lost, std::string_view what) {
    if (lost) sentences_.push_back(concat(info(format_).name, " cannot hold ", what));
  }

  /// For formats in which a letter or a colour takes the place of whatever is under it.
  void add_hidden_by_ends(const Ends& ends, const Costs& costs) {
    const auto is_costly = [&](Cell cell) { return costs.at(cell) > 1; };
    add_if((ends.start && is_costly(*ends.start)) || std::ranges::any_of(ends.goals, is_costly),
           "the cost of the floor under an end");
    add_if(ends.start && std::ranges::count(ends.goals, *ends.start) != 0,
           "a goal that is also the start");
  }

  std::vector<std::string> finish() && { return std::move(sentences_); }

 private:
  Format format_;
  std::vector<std::string> sentences_;
};

bool has_numbered_costs(const Costs& costs) {
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) > 1 && !costs.is_mud(cell)) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> losses(const Grid& grid, bool with_path, Format format) {
  LossList lost(format);
  const bool holds_costs =
      format == text || format == spaced || format == pixels || format == tiled;
  lost.add_if(!holds_costs && grid.costs.any(),
              "mud or other costs; they are written as plain floor");
  lost.add_if(format == movingai && (grid.ends.start || !grid.ends.goals.empty()),
              "the ends (start and goal)");
  lost.add_if(format == movingai && with_path, "the path");
  if (format != tiled && format != movingai)
    lost.add_hidden_by_ends(grid.ends, holds_costs ? grid.costs : Costs{});
  return std::move(lost).finish();
}

std::vector<std::string> losses(const Maze& maze, Format format) {
  LossList lost(format);
  const bool is_digits = format == hex_digits;
  lost.add_if(is_digits && maze.costs.any(), "mud or other costs; they are written as plain floor");
  lost.add_if(is_digits && maze.ends.goals.size() > 1, "several goals; the nearest is kept");
  lost.add_if(!is_digits && has_numbered_costs(maze.costs),
              "costs other than mud; they are written as plain floor");
  lost.add_if(!maze.layout().mask.empty(),
              "a mask as such; the cells that it leaves out are walled off");
  if (!is_digits) lost.add_hidden_by_ends(maze.ends, maze.costs);
  return std::move(lost).finish();
}

}  // namespace hedgerow
