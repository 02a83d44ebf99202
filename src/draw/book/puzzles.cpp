#include "draw/book/puzzles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "draw/book/page_layout.hpp"
#include "draw/plan.hpp"
#include "model/errors.hpp"
#include "recipe/levels.hpp"

namespace hedgerow {
namespace {

constexpr double pencil_cell = 3 * points_per_mm;

Vec paper_size(Shape shape, Size size, int floors) {
  return Plan::paper_size(*make_tiling(shape, size), floors);
}

/// The most cells that fit with square ones `cell` points apart.
Size largest_size(const Recipe& kind, Vec room, double cell) {
  const auto fits = [&](Size size) {
    return scale_to_fit(paper_size(kind.shape, size, kind.floors), room) >= cell;
  };
  const int least = kind.shape == Shape::circle ? 3 : 4;
  Size size{least, least};
  if (kind.shape == Shape::circle) {
    while (fits({size.width + 1, size.height + 1})) size = {size.width + 1, size.height + 1};
    return size;
  }
  // The shorter way may not fit even the least, so each way is tried against its own length.
  while (paper_size(kind.shape, {size.width + 1, least}, kind.floors).x * cell <= room.x)
    ++size.width;
  while (paper_size(kind.shape, {least, size.height + 1}, kind.floors).y * cell <= room.y)
    ++size.height;
  return size;
}

/// From cells that a child can draw in to the finest that is comfortable. `progress` is 0 to 1.
double cell_size_for(const BookOptions& options, Vec room, double progress) {
  const double finest = (options.per_page >= 4 ? 3.6 : 4.4) * points_per_mm;
  const double coarsest = std::max(finest, std::sqrt(room.x * room.y / 190));
  if (options.difficulty) progress = (static_cast<int>(*options.difficulty) + progress) / 4;
  return 1 / (1 / coarsest + progress * (1 / finest - 1 / coarsest));
}

/// The middle one of five, so that a book in order of difficulty also grows steadily in size.
Recipe typical_of_its_size(Recipe recipe) {
  std::array<std::pair<std::uint64_t, std::uint64_t>, 5> tried{};
  for (auto& [difficulty, seed] : tried) {
    seed = recipe.seed = batch_seed(recipe.seed, 2);
    difficulty = difficulty_in_tenths(generate(recipe));
  }
  std::ranges::sort(tried);
  recipe.seed = tried[2].second;
  return recipe;
}

}  // namespace

Vec paper_size(const Recipe& recipe) {
  return paper_size(recipe.shape, recipe.size, recipe.floors);
}

std::vector<Recipe> choose_puzzles(const BookOptions& options, Vec room) {
  std::vector<std::pair<std::uint64_t, Recipe>> measured;
  std::set<Fingerprint> seen;
  for (std::uint64_t index = 1, repeats = 0; std::ssize(measured) < options.count; ++index) {
    Recipe recipe = options.kinds[measured.size() % options.kinds.size()];
    recipe.seed = batch_seed(options.kinds.front().seed, index);
    if (options.fit_sizes && recipe.mask.empty()) {
      const double progress = options.count == 1 ? 0.35
                                                 : static_cast<double>(measured.size()) /
                                                       std::max(options.count - 1, 8);
      recipe.size = largest_size(recipe, room, cell_size_for(options, room, progress));
      recipe.tiles.reset();
    }
    recipe = options.difficulty  ? with_difficulty(recipe, *options.difficulty)
             : options.fit_sizes ? typical_of_its_size(recipe)
                                 : recipe;
    const Maze maze = generate(recipe);
    if (seen.insert(fingerprint(maze)).second) {
      repeats = 0;
      measured.emplace_back(difficulty_in_tenths(maze), std::move(recipe));
    } else if (++repeats == 10'000) {
      throw usage_error(
          "only ", measured.size(),
          " different mazes of this kind were found; use a larger --size or a smaller --count");
    }
  }
  std::ranges::stable_sort(measured, {}, &decltype(measured)::value_type::first);
  std::vector<Recipe> puzzles;
  puzzles.reserve(measured.size());
  for (auto& [difficulty, recipe] : measured) puzzles.push_back(std::move(recipe));
  return puzzles;
}

std::vector<std::string> pencil_warnings(const std::vector<Recipe>& puzzles, Vec room) {
  std::vector<std::string> warnings;
  std::set<Shape> warned;
  for (const Recipe& recipe : puzzles) {
    const double cell = scale_to_fit(paper_size(recipe), room);
    if (cell >= pencil_cell || !warned.insert(recipe.shape).second) continue;
    const Size size = largest_size(recipe, room, pencil_cell);
    warnings.push_back(concat(
        "warning: the ", info(recipe.shape).name, " mazes have cells ",
        std::floor(10 * cell / points_per_mm) / 10, " mm across, too fine for a pencil; --size ",
        recipe.shape == Shape::circle ? concat(size.width) : concat(size), " fits this page"));
  }
  return warnings;
}

}  // namespace hedgerow
