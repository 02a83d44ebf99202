#include "recipe/levels.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analyze/difficulty.hpp"
#include "hedgerow/generate.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {

std::uint64_t difficulty_in_tenths(const Maze& maze) {
  const MazeGraph graph(maze);
  const Quest quest(maze.ends);
  return PencilWalk(graph, quest).mean_tenths();
}

Size size_for(Shape shape, Difficulty level) {
  constexpr std::array<std::uint64_t, 4> cells{100, 256, 625, 1600};
  return size_for(shape, {1, 1}, row_of(cells, level));
}

Size size_for(Shape shape, Size stencil, std::uint64_t cells) {
  if (shape == Shape::circle) {
    int rings = 2;
    while (make_tiling(shape, {rings, rings})->cell_count() < cells) ++rings;
    return {rings, rings};
  }
  // Columns per row, for a floor with the stencil's proportions, is `wide` to `tall`.
  const Spot sample = make_tiling(shape, {64, 64})->extent();
  const auto wide = static_cast<std::uint64_t>(std::max(stencil.width, 1) * sample.y);
  const auto tall = static_cast<std::uint64_t>(std::max(stencil.height, 1) * sample.x);
  for (std::uint64_t shorter = 2;; ++shorter) {
    const std::uint64_t longer =
        (shorter * std::max(wide, tall) + std::min(wide, tall) / 2) / std::min(wide, tall);
    if (shorter * longer < cells) continue;
    const Size size{static_cast<int>(longer), static_cast<int>(shorter)};
    return wide >= tall ? size : Size{size.height, size.width};
  }
}

Recipe with_difficulty(Recipe recipe, Difficulty level) {
  const auto rank = static_cast<std::size_t>(row_of(levels, level).id);
  const std::size_t count = recipe.size.area() * recipe.floors <= 40'000 ? 32 : 8;
  Random seeds(recipe.seed, Stream::candidates);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> work_and_seed;
  while (work_and_seed.size() < count) {
    recipe.seed = seeds.next();
    work_and_seed.emplace_back(difficulty_in_tenths(generate(recipe)), recipe.seed);
  }
  std::ranges::sort(work_and_seed);
  recipe.seed = work_and_seed[(count - 1) * rank / 3].second;
  return recipe;
}

}  // namespace hedgerow
