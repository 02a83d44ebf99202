#pragma once

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "hedgerow/maze.hpp"

namespace hedgerow {

/// Places where a generator may put stairs. Stairs from every cell would make a third of all
/// passages stairs, which nobody can follow on paper, so each floor offers only a few.
[[nodiscard]] inline std::vector<Cell> place_stairs(const Layout& layout, Cell per_floor,
                                                    Random random) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < per_floor; ++cell) {
    if (layout.mask.empty() || layout.mask[cell]) cells.push_back(cell);
  }
  random.shuffle(cells);
  std::size_t offered = 1;
  while (4 * (offered + 1) * (offered + 1) <= cells.size()) ++offered;

  // Taking the cells in turn keeps a floor's ways up apart from its ways down.
  std::vector<Cell> stairs;
  for (int floor = 0; floor + 1 < layout.floors; ++floor) {
    for (std::size_t i = 0; i < offered; ++i) {
      stairs.push_back(floor * per_floor + cells[stairs.size() % cells.size()]);
    }
  }
  std::ranges::sort(stairs);
  return stairs;
}

}  // namespace hedgerow
