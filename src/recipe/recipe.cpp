#include "recipe/recipe.hpp"

#include <algorithm>
#include <tuple>

#include "generate/carve.hpp"
#include "generate/mud.hpp"
#include "generate/openings.hpp"
#include "generate/stairs.hpp"
#include "generate/weave.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "model/tiling.hpp"
#include "recipe/choices.hpp"
#include "recipe/ends.hpp"
#include "recipe/mask.hpp"

namespace hedgerow {
namespace {

/// The first thing that keeps the maze from being plain; empty if it is plain.
std::string ornament(const Recipe& recipe) {
  if (recipe.shape != Shape::square) return concat("--shape ", info(recipe.shape).name);
  if (recipe.floors != 1) return "--floors";
  if (recipe.weave != 0) return "--weave";
  return recipe.mask.empty() ? "" : "a mask";
}

void check_pairings(const Recipe& recipe) {
  if (!info(recipe.algorithm).any_layout && !ornament(recipe).empty()) {
    throw usage_error(
        info(recipe.algorithm).name, " makes only plain square mazes; with ", ornament(recipe),
        " use ", listed(names_in(generators(), [](const auto& row) { return row.any_layout; })));
  }
  if (recipe.weave != 0 && recipe.shape != Shape::square) {
    throw usage_error("--weave works only with --shape square; leave out one of the two");
  }
  if (recipe.pick != Pick::mixed) check_picks(recipe.algorithm);
  if (recipe.tiles && (recipe.shape != Shape::square || recipe.floors != 1 || recipe.weave != 0)) {
    throw usage_error("--tiles does not go with ", ornament(recipe), "; use --size");
  }
  if (recipe.tiles && cells_in(*recipe.tiles) != recipe.size) {
    throw usage_error(*recipe.tiles, " tiles are ", cells_in(*recipe.tiles), " cells, not ",
                      recipe.size, "; set the size to match");
  }
}

void check_cell_count(const Recipe& recipe) {
  std::uint64_t cells = recipe.size.area();
  if (!ornament(recipe).empty() || recipe.size.width < 1 || recipe.size.height < 1)
    cells = checked_floor_cells(*make_tiling(recipe.shape, recipe.size), recipe.size, recipe.floors,
                                recipe.mask);
  if (!recipe.mask.empty()) cells = std::count(recipe.mask.begin(), recipe.mask.end(), true);
  if (cells * recipe.floors < 2) {
    throw usage_error(
        "a maze needs two cells or more, for a start and a goal; use a larger --size");
  }
}

Layout plan_layout(const Recipe& recipe) {
  Layout layout{.shape = recipe.shape, .size = recipe.size, .floors = recipe.floors};
  if (!recipe.mask.empty()) layout.mask = join_islands(recipe.mask, recipe.shape, recipe.size);
  if (recipe.floors > 1) {
    const auto per_floor = static_cast<Cell>(make_tiling(recipe.shape, recipe.size)->cell_count());
    layout.stairs = place_stairs(layout, per_floor, Random(recipe.seed, Stream::stairs));
  }
  if (recipe.weave > 0) {
    layout.crossings = place_crossings(layout, recipe.weave, Random(recipe.seed, Stream::weave));
  }
  return layout;
}

}  // namespace

void check_picks(Generator algorithm) {
  if (algorithm != Generator::growing_tree)
    throw usage_error("--pick is for --algorithm growing-tree; add that, or leave out --pick");
}

void check_recipe(const Recipe& recipe) {
  for (const auto& [name, share] :
       {std::pair{"weave", recipe.weave}, {"braid", recipe.braid}, {"mud", recipe.mud}}) {
    const bool in_range = share >= 0 && share <= 1;
    if (!in_range)
      throw usage_error("--", name, " cannot be ", share, "; use a number from 0 to 1");
  }
  std::ignore = row_of(picks, recipe.pick);
  std::ignore = row_of(placements, recipe.ends);
  check_pairings(recipe);
  check_cell_count(recipe);
}

std::optional<Size> tiles_for(const Maze& maze, const std::optional<Recipe>& recipe) {
  return recipe && recipe->size == maze.layout().size ? recipe->tiles : std::nullopt;
}

bool can_stream(const Recipe& recipe) {
  return info(recipe.algorithm).by_rows && recipe.loops == 0 && recipe.braid == 0 &&
         recipe.mud == 0 && recipe.ends == EndPlacement::corners;
}

Maze generate(const Recipe& recipe, const Watcher& watcher) {
  check_recipe(recipe);
  Maze maze = carve(plan_layout(recipe), recipe, watcher);
  if (recipe.braid > 0) braid(maze, recipe.braid, Random(recipe.seed, Stream::braid), watcher);
  if (recipe.loops > 0) add_loops(maze, recipe.loops, Random(recipe.seed, Stream::loops), watcher);
  maze.ends = place_ends(maze, recipe);
  if (recipe.mud > 0) add_mud(maze, recipe.mud, Random(recipe.seed, Stream::mud));
  return maze;
}

}  // namespace hedgerow
