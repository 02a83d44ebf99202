#include "recipe/levels.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analyze/difficulty.hpp"
#include "base/names.hpp"
#include "hedgerow/generate.hpp"
#include "model/shapes.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {

std::uint64_t difficulty_in_tenths(const Maze& maze) {
  const MazeGraph graph(maze);
  const SearchEnds ends(maze.ends);
  return PencilWalk(graph, ends).mean_tenths();
}

Size size_for(Shape shape, Difficulty level) {
  constexpr std::array<std::uint64_t, 4> cells_by_level{100, 256, 625, 1600};
  return size_for(shape, {1, 1}, row_of(cells_by_level, level));
}

Size size_for(Shape shape, Size stencil, std::uint64_t cells) {
  const ShapeRow& row = shape_row(shape);
  return row.sizing->for_cells(row, stencil, cells);
}

Recipe with_difficulty(Recipe recipe, Difficulty level) {
  const auto rank = static_cast<std::size_t>(row_of(levels, level).id);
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
    work_and_seed.emplace_back(difficulty_in_tenths(generate(recipe)), recipe.seed);
  }
  std::ranges::sort(work_and_seed);
  recipe.seed = work_and_seed[(count - 1) * rank / 3].second;
  recipe.unsolvable = unsolvable;
  return recipe;
}

}  // namespace hedgerow
