#pragma once

// Decides where a traveller can stand on tiles, and which steps it can take from there.

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/bits.hpp"
#include "base/paged_array.hpp"
#include "hedgerow/solve.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// Searches try the sides in `search_order`, and then the corners. Bit i of a set of steps stands
/// for the direction `step_order[i]`.
inline constexpr std::array<int, 8> step_order{north, south, west, east, 4, 5, 6, 7};

/// Returns nine bits in reading order, which are set for the floor in the 3x3 tiles around `p`.
[[nodiscard]] inline unsigned floor_around(const BitRows& floor, Point p) {
  unsigned around = 0;
  for (int row = 0; row < 3; ++row) {
    const auto* bytes = reinterpret_cast<const char*>(floor.row(p.y + row - 1).data());
    around |= (load_word(bytes + ((p.x - 1) >> 3)) >> ((p.x - 1) & 7) & 7U) << (3 * row);
  }
  return around;
}

/// Maps the result of floor_around() to the set of allowed steps.
using StepTable = std::array<std::uint8_t, 512>;

/// `max_walls` is the number of walls that a diagonal step may pass. With -1 there are no such
/// steps.
[[nodiscard]] constexpr StepTable make_step_table(int max_walls) {
  StepTable table{};
  for (unsigned around = 0; around < table.size(); ++around) {
    const auto walls_at = [&](int x, int y) {
      return (around >> (3 * y + x + 4) & 1U) == 0 ? 1 : 0;
    };
    for (unsigned i = 0; i < step_order.size(); ++i) {
      const auto [x, y] = compass[step_order[i]];
      if (walls_at(x, y) == 0 && (i < 4 || walls_at(x, 0) + walls_at(0, y) <= max_walls))
        table[around] |= 1U << i;
    }
  }
  return table;
}

[[nodiscard]] inline const StepTable& step_table(const SolveOptions& moves) {
  static constexpr std::array tables{make_step_table(-1), make_step_table(0), make_step_table(1),
                                     make_step_table(2)};
  return tables[moves.diagonal ? 1 + static_cast<std::size_t>(moves.cut_corners) : 0];
}

/// What lies under a traveller that covers a square of tiles. A position is its top left tile. Each
/// answer is computed when it is first needed and is then stored, so a position takes time in
/// proportion to the side of the square and not to its area.
class Footprints {
 public:
  Footprints(const Grid& grid, int side)
      : grid_(&grid), side_(side), rows_(grid.size().area(), 0), squares_(grid.size().area(), 0) {}

  [[nodiscard]] bool fits(Point p) {
    return Size{grid_->size().width - side_ + 1, grid_->size().height - side_ + 1}.contains(p) &&
           cost(p) != wall;
  }

  /// Returns the highest cost under the traveller, which must lie within the grid.
  [[nodiscard]] std::uint32_t cost(Point p) {
    const auto of_tile = [&](Point tile) -> std::uint32_t {
      return grid_->floor.at(tile) ? grid_->costs.at(grid_->cell(tile)) : wall;
    };
    const auto of_row = [&](Point first) { return highest(rows_, first, east, of_tile); };
    return highest(squares_, p, south, of_row);
  }

  /// Like floor_around(), but for the positions where the traveller fits.
  [[nodiscard]] unsigned fits_around(Point p) {
    unsigned around = 0;
    for (int i = 0; i < 9; ++i) around |= (fits(p + Point{i % 3 - 1, i / 3 - 1}) ? 1U : 0U) << i;
    return around;
  }

 private:
  static constexpr std::uint32_t wall = UINT32_MAX;

  template <class CostOf>
  std::uint32_t highest(PagedArray<std::uint32_t>& known, Point first, Side toward,
                        CostOf cost_of) {
    const Cell id = grid_->cell(first);
    std::uint32_t result = known[id];
    if (result != 0) return result;
    for (int i = 0; i < side_ && result != wall; ++i, first = first + compass[toward])
      result = std::max(result, cost_of(first));
    known.set(id, result);
    return result;
  }

  const Grid* grid_;
  int side_;
  PagedArray<std::uint32_t> rows_;
  PagedArray<std::uint32_t> squares_;
};

}  // namespace hedgerow
