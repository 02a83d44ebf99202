#include "sources.hpp"

#include <algorithm>

#include "formats/cell_formats.hpp"
#include "io/text/detect.hpp"
#include "model/errors.hpp"
#include "model/tiling.hpp"
#include "recipe/levels.hpp"
#include "recipe/order.hpp"

namespace hedgerow::web {
namespace {

constexpr std::uint64_t most_cells = 260'000;
/// A random walk along a long thin strip would hang the page.
constexpr int longest_side = 1000;
constexpr int most_floors = 16;

std::uint64_t checked_cells(Shape shape, Size size, int floors) {
  const bool is_bounded =
      std::max(size.width, size.height) <= longest_side && floors <= most_floors;
  const std::uint64_t cells =
      is_bounded ? make_tiling(shape, size)->cell_count() * floors : UINT64_MAX;
  if (cells <= most_cells) return cells;
  throw limit_error("a size of ", size, floors > 1 ? " on " + counted(floors, "floor") : "",
                    " is too large for this page, which holds ", most_cells, " cells, ",
                    longest_side, " on a side and ", most_floors,
                    " floors; use a smaller one, or the hedgerow command");
}

}  // namespace

Puzzle make_puzzle(const std::vector<RecipeOption>& options) {
  Arguments arguments;
  std::vector<RecipeOption> plain;
  for (const RecipeOption& option : options) {
    arguments.add(option.name, {option.value});
    if (option.name != "difficulty") plain.push_back(option);
  }
  // The page's own limit comes first, and so does an unknown name in its address.
  const Recipe asked = to_recipe(plain);
  checked_cells(asked.shape, asked.size, asked.floors);
  const Recipe recipe = Order(arguments).recipe();
  return {generate(recipe), recipe};
}

Reading read_puzzle(std::string_view bytes) {
  std::optional<Reading> binary = read_maz(bytes, false);
  Reading reading = binary ? std::move(*binary) : read_any_text(bytes, {});
  auto& board = reading.puzzle.board;
  if (const Grid* grid = std::get_if<Grid>(&board)) {
    if (auto maze = to_maze(*grid)) board = std::move(*maze);
  }
  const Maze* maze = std::get_if<Maze>(&board);
  const Layout layout =
      maze != nullptr ? maze->layout() : Layout{.size = std::get<Grid>(board).size()};
  checked_cells(layout.shape, layout.size, layout.floors);
  const Ends& ends = reading.puzzle.ends();
  if (!ends.start || ends.goals.empty())
    throw input_error({}, "the maze has no ",
                      ends.start ? "goal; mark one with E" : "start; mark one with S");
  return reading;
}

std::vector<RecipeOption> mask_options(const std::vector<std::string>& rows,
                                       const std::vector<RecipeOption>& options) {
  BitRows stencil({static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())});
  for (Cell i = 0; i < stencil.size().area(); ++i) {
    const Point p = point_of(stencil.size(), i);
    stencil.set(p, rows[p.y].at(p.x) == '#');
  }
  Recipe recipe = to_recipe(options);
  recipe.size = size_for(recipe.shape, stencil.size(), checked_cells(recipe.shape, recipe.size, 1));
  recipe = with_mask(recipe, stencil);
  std::vector<RecipeOption> found = to_options(recipe);
  std::erase_if(found, [](const RecipeOption& option) {
    return option.name != "size" && option.name != "mask-cells";
  });
  return found;
}

}  // namespace hedgerow::web
