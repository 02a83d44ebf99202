#include "generate/carve.hpp"

#include <array>
#include <utility>

#include "generate/aldous_broder.hpp"
#include "generate/backtracker.hpp"
#include "generate/division.hpp"
#include "generate/growing_tree.hpp"
#include "generate/hunt_and_kill.hpp"
#include "generate/kernels/kernels.hpp"
#include "generate/kruskal.hpp"
#include "generate/prim.hpp"
#include "generate/rows.hpp"
#include "generate/weave.hpp"
#include "generate/wilson.hpp"
#include "model/access.hpp"
#include "model/limits.hpp"
#include "model/names.hpp"

namespace hedgerow {
namespace {

using enum Generator;

constexpr std::array<GeneratorInfo, 11> table{{
    {backtracker, "backtracker", "long winding corridors and few dead ends", true, false},
    {prim, "prim", "spreads from one cell; many short dead ends", true, false},
    {kruskal, "kruskal", "opens walls in random order; an even, busy texture", true, false},
    {wilson, "wilson", "loop-erased random walks; every maze equally likely", true, false},
    {aldous_broder, "aldous-broder", "one random walk; as fair as wilson, and slow", true, false},
    {hunt_and_kill, "hunt-and-kill", "long corridors, restarted from the top", true, false},
    {growing_tree, "growing-tree", "from winding to bushy, as --pick says", true, false},
    {eller, "eller", "row by row, with little bias", false, true},
    {division, "division", "chambers cut by long straight walls", false, false},
    {sidewinder, "sidewinder", "row by row; the top row is one corridor", false, true},
    {binary_tree, "binary-tree", "every cell opens north or west", false, true},
}};

template <Site S>
void carve_site(S site, const Recipe& recipe) {
  const Random random(recipe.seed);
  switch (recipe.algorithm) {
    case prim: return carve_prim(site, random);
    case kruskal: return carve_kruskal(site, random);
    case wilson: return carve_wilson(site, random);
    case aldous_broder: return carve_aldous_broder(site, random);
    case hunt_and_kill: return carve_hunt_and_kill(site, random);
    case growing_tree: return carve_growing_tree(site, random, recipe.pick);
    default: return carve_backtracker(site, random);
  }
}

void report_row(const SquarePassages& passages, int y, const Watcher& watcher) {
  const Size size = passages.north.size();
  for (Point cell{0, y}; cell.x < size.width; ++cell.x) {
    for (const int side : {west, north}) {
      if (!is_open_at(passages, cell, side)) continue;
      watcher({Event::Kind::carve, cell_at(size, cell), cell_at(size, cell + compass[side])});
    }
  }
}

SquarePassages carve_plain(Size size, const Recipe& recipe, const Watcher& watcher) {
  const Random random(recipe.seed);
  if (!watcher) {
    switch (recipe.algorithm) {
      case backtracker: return backtracker_kernel(size, random);
      case prim: return prim_kernel(size, random);
      case kruskal: return kruskal_kernel(size, random);
      case wilson: return wilson_kernel(size, random);
      default: break;
    }
  }
  SquarePassages passages = closed_passages(size);
  if (const auto rows = make_row_carver(recipe.algorithm, size, recipe.seed)) {
    for (int y = 0; y < size.height; ++y) {
      rows->carve_row(y, passages.north.row(y), passages.west.row(y));
      if (watcher) report_row(passages, y, watcher);
    }
    return passages;
  }
  with_observer(watcher, [&](auto observe) {
    if (recipe.algorithm == division) {
      carve_division(passages, random, observe);
    } else {
      carve_site(SquareSite(passages, observe), recipe);
    }
  });
  return passages;
}

}  // namespace

std::span<const GeneratorInfo> generators() { return table; }
const GeneratorInfo& info(Generator generator) { return row_of(table, generator); }
Generator generator_named(std::string_view name) { return id_named(table, "algorithm", name); }

std::unique_ptr<RowCarver> make_row_carver(Generator generator, Size size, std::uint64_t seed) {
  switch (generator) {
    case eller: return eller_rows(size, Random(seed));
    case sidewinder: return sidewinder_rows(size, Random(seed));
    case binary_tree: return binary_tree_rows(size, Random(seed));
    default: return nullptr;
  }
}

Maze carve(Layout layout, const Recipe& recipe, const Watcher& watcher) {
  if (layout.is_plain()) {
    const Size size = checked_maze_size(layout.size.width, layout.size.height);
    return Access::plain_maze(carve_plain(size, recipe, watcher));
  }
  Maze maze(std::move(layout));
  open_crossings(maze, watcher);
  with_observer(watcher, [&](auto observe) { carve_site(RoomSite(maze, observe), recipe); });
  return maze;
}

}  // namespace hedgerow
