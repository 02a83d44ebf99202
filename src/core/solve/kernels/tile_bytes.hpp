#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "base/bits.hpp"
#include "base/scratch.hpp"
#include "solve/kernels/kernels.hpp"

namespace hedgerow {

/// A byte of state for each tile of a grid, which is 0 for a wall. A border of wall takes the place
/// of bounds checks.
class TileBytes {
 public:
  TileBytes(const Grid& grid, std::uint8_t floor_state)
      : size_(grid.size()), pitch_(size_.width + 1), bytes_(pitch_ * (size_.height + 2) + 65) {
    bytes_[0] = 0;
    for (int y = -1; y <= size_.height; ++y) {
      const auto row = grid.floor.row(y);
      for (std::size_t i = 0; i < row.size(); ++i)
        expand_word(row[i], 0, floor_state, &bytes_[1 + (y + 1) * pitch_ + i * 64]);
    }
  }

  [[nodiscard]] std::uint8_t* at(Cell tile) {
    const Point p = point_of(size_, tile);
    return &bytes_[1 + (p.y + 1) * pitch_ + p.x];
  }

  /// Returns what to add to a pointer, to step in each direction of `compass`.
  [[nodiscard]] std::array<std::ptrdiff_t, 8> offsets() const {
    return {-pitch_, 1, pitch_, -1, 1 - pitch_, pitch_ + 1, pitch_ - 1, -pitch_ - 1};
  }

  /// Follows the moves back from `last`. `move_of(state)` is the move that reached a tile.
  template <class MoveOf>
  [[nodiscard]] Solution solution(Cell start, const std::uint8_t* last, std::uint64_t explored,
                                  MoveOf move_of) {
    const auto offset = offsets();
    std::vector<std::uint8_t> moves;
    moves.reserve(64);
    for (const std::uint8_t* first = at(start); last != first; last -= offset[moves.back()])
      moves.push_back(static_cast<std::uint8_t>(move_of(*last)));
    return traced_solution(size_.width, start, std::move(moves), explored);
  }

 private:
  Size size_;
  std::ptrdiff_t pitch_;
  Scratch<std::uint8_t> bytes_;
};

}  // namespace hedgerow
