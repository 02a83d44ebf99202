// The table of generators, and the choice between an algorithm's general and tuned versions.

#include "generate/carve.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "generate/aldous_broder.hpp"
#include "generate/backtracker.hpp"
#include "generate/division.hpp"
#include "generate/features.hpp"
#include "generate/growing_tree.hpp"
#include "generate/hunt_and_kill.hpp"
#include "generate/kruskal.hpp"
#include "generate/prim.hpp"
#include "generate/rows.hpp"
#include "generate/wilson.hpp"
#include "model/access.hpp"

namespace hedgerow {
namespace {

using enum Generator;

struct GeneratorRow {
  GeneratorInfo info;
  /// A tuned version, which is used for plain mazes when there is no watcher.
  SquarePassages (*kernel)(Size, Random) = nullptr;
  RowCarver (*rows)(Size, Random) = nullptr;
};

constexpr std::array<GeneratorRow, 12> table{{
    {{backtracker, "backtracker", "long winding corridors and few dead ends", true, false},
     backtracker_kernel},
    {{prim, "prim", "spreads from one cell; many short dead ends", true, false}, prim_kernel},
    {{kruskal, "kruskal", "opens walls in random order; an even, busy texture", true, false},
     kruskal_kernel},
    {{wilson, "wilson", "loop-erased random walks; every maze equally likely", true, false},
     wilson_kernel},
    {{aldous_broder, "aldous-broder", "one random walk; unbiased like wilson, and slow", true,
      false}},
    {{hunt_and_kill, "hunt-and-kill", "long corridors, restarted from the top", true, false}},
    {{growing_tree, "growing-tree", "winding or bushy, depending on the cell that it picks", true,
      false}},
    {{eller, "eller", "row by row, with little bias", false, true}, nullptr, eller_rows},
    {{division, "division", "chambers cut by long straight walls", false, false}},
    {{sidewinder, "sidewinder", "row by row; the top row is one corridor", false, true},
     nullptr,
     sidewinder_rows},
    {{binary_tree, "binary-tree", "every cell opens north or west", false, true},
     nullptr,
     binary_tree_rows},
    {{puzzle, "puzzle", "designed around its ends, with tempting false branches", true, false}},
}};

template <CarvingGraph G>
void carve_graph(G graph, const Recipe& recipe) {
  const Random random(recipe.seed);
  switch (recipe.algorithm) {
    case backtracker: return carve_backtracker(graph, random);
    case prim: return carve_prim(graph, random);
    case kruskal: return carve_kruskal(graph, random);
    case wilson: return carve_wilson(graph, random);
    case aldous_broder: return carve_aldous_broder(graph, random);
    case hunt_and_kill: return carve_hunt_and_kill(graph, random);
    case growing_tree: return carve_growing_tree(graph, random, recipe.pick);
    case eller:
    case division:
    case sidewinder:
    case binary_tree:
    case puzzle: break;
  }
  throw usage_error(Code::conflict, info(recipe.algorithm).name,
                    " makes only plain square mazes; use another algorithm");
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
  const auto kernel = row_of(table, recipe.algorithm).kernel;
  if (kernel != nullptr && !watcher) return kernel(size, random);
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
      carve_graph(SquareCarvingGraph(passages, observe), recipe);
    }
  });
  return passages;
}

}  // namespace

std::span<const GeneratorInfo> generators() {
  static constexpr auto infos = [] {
    std::array<GeneratorInfo, table.size()> all{};
    std::ranges::transform(table, all.begin(), &GeneratorRow::info);
    return all;
  }();
  return infos;
}

const GeneratorInfo& info(Generator generator) { return row_of(generators(), generator); }

Generator generator_named(std::string_view name) {
  return id_named(generators(), "algorithm", name);
}

std::unique_ptr<RowCarver> make_row_carver(Generator generator, Size size, std::uint64_t seed) {
  const auto rows = row_of(table, generator).rows;
  return rows != nullptr ? std::make_unique<RowCarver>(rows(size, Random(seed))) : nullptr;
}

Maze carve(Layout layout, std::shared_ptr<const Geometry> geometry, const Recipe& recipe,
           const Watcher& watcher) {
  if (layout.is_plain()) {
    const Size size = checked_maze_size(layout.size.width, layout.size.height);
    return Access::plain_maze(carve_plain(size, recipe, watcher));
  }
  Maze maze = Access::maze(std::move(layout), std::move(geometry));
  open_crossings(maze, watcher);
  with_observer(watcher,
                [&](auto observe) { carve_graph(MeshCarvingGraph(maze, observe), recipe); });
  return maze;
}

}  // namespace hedgerow
