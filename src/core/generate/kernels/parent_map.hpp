#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/scratch.hpp"
#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// A tree being carved, a byte per cell: each cell in it keeps the side that its parent is on.
/// A frame of `outside` bytes stands in for bounds checks.
class ParentMap {
 public:
  static constexpr std::uint8_t outside = 0;
  static constexpr std::uint8_t fresh = 0x0F;  // A bit for each side, which one mask picks out.
  static constexpr std::uint8_t in_tree = 0x80;
  static constexpr std::uint8_t root = 0xC0;
  static constexpr std::uint8_t child_of(int side) {
    return static_cast<std::uint8_t>(in_tree | (side << 4));
  }
  static constexpr int parent_side(std::uint8_t cell) { return (cell >> 4) & 3; }

  explicit ParentMap(Size size);

  [[nodiscard]] std::uint8_t* cells() { return cells_.data(); }
  [[nodiscard]] std::uint32_t pitch() const { return size_.width + 1; }
  [[nodiscard]] std::uint32_t index(Point p) const { return (p.y + 1) * pitch() + p.x; }

  [[nodiscard]] SquarePassages passages() const;

 private:
  Size size_;
  Scratch<std::uint8_t> cells_;
};

/// A draw below 12 can choose evenly among 1, 2, 3 or 4 sides.
inline constexpr std::uint32_t side_draws = 12;

/// [draw][set of sides] is the side that random_side() would choose.
inline constexpr auto chosen_side = [] {
  std::array<std::array<std::uint8_t, 16>, side_draws> table{};
  for (unsigned draw = 0; draw < side_draws; ++draw) {
    for (unsigned sides = 1; sides < 16; ++sides) {
      unsigned rest = sides;
      for (unsigned skip = draw * std::popcount(sides) / side_draws; skip > 0; --skip) {
        rest &= rest - 1;
      }
      table[draw][sides] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
  }
  return table;
}();

}  // namespace hedgerow
