#include "recipe/levels.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "analyze/difficulty.hpp"
#include "base/names.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/solve.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {
namespace {

/// A maze with one or two choices comes before any other, and a plain corridor comes last.
std::uint64_t beginner_penalty(const Maze& maze) {
  constexpr std::uint64_t above_any_difficulty = std::uint64_t{1} << 48;
  const int choices = count_choices(maze);
  return above_any_difficulty * (choices == 0 ? 2 : choices > 2 ? 1 : 0);
}

}  // namespace

std::uint64_t difficulty_in_tenths(const Maze& maze) {
  const MazeGraph graph(maze);
  const SearchEnds ends(maze.ends);
  return PencilWalk(graph, ends).mean_tenths();
}

int count_choices(const Maze& maze) {
  const Path solution = solve(maze).path;
  return static_cast<int>(std::ranges::count_if(solution, [&](Cell cell) {
    return cell != solution.back() && open_sides(maze, cell) > (cell == maze.ends.start ? 1 : 2);
  }));
}

Size size_for(Shape shape, Difficulty level) {
  constexpr std::array<std::uint64_t, levels.size()> cells_by_level{20, 100, 256, 625, 1600};
  return size_for(shape, {1, 1}, row_of(cells_by_level, rank_of(level)));
}

Size size_for(Shape shape, Size stencil, std::uint64_t cells) {
  const ShapeRow& row = shape_row(shape);
  return row.sizing->for_cells(row, stencil, cells);
}

Recipe with_difficulty(Recipe recipe, Difficulty level) {
  std::ignore = row_of(levels, level);
  if (recipe.algorithm == Generator::puzzle) {
    recipe.level = level;
    return recipe;
  }
  constexpr std::uint64_t small_maze_cells = 40'000;
  constexpr std::size_t small_maze_candidates = 32;
  constexpr std::size_t large_maze_candidates = 8;
  const std::uint64_t cells = recipe.outline.empty() ? recipe.size.area() : recipe.cells;
  const std::size_t count =
      cells * recipe.floors <= small_maze_cells ? small_maze_candidates : large_maze_candidates;
  const bool unsolvable = std::exchange(recipe.unsolvable, false);
  Random seeds(recipe.seed, Stream::candidates);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> work_and_seed;
  while (work_and_seed.size() < count) {
    recipe.seed = seeds.next();
    const Maze maze = generate(recipe);
    work_and_seed.emplace_back(
        difficulty_in_tenths(maze) + (level == Difficulty::beginner ? beginner_penalty(maze) : 0),
        recipe.seed);
  }
  std::ranges::sort(work_and_seed);
  const std::size_t above_easy = std::max<std::size_t>(rank_of(level), 1) - 1;
  recipe.seed = work_and_seed[(count - 1) * above_easy / 3].second;
  recipe.unsolvable = unsolvable;
  return recipe;
}

}  // namespace hedgerow
