#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "base/bits.hpp"
#include "hedgerow/grid.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// Set bits, numbered from 0 in reading order.
class NumberedBits {
 public:
  explicit NumberedBits(BitRows bits);

  [[nodiscard]] const BitRows& bits() const { return bits_; }
  [[nodiscard]] std::uint32_t count() const { return before_.back(); }
  /// How many come before a place, which is its number if it is one of them.
  [[nodiscard]] std::uint32_t before(Point p) const {
    const auto row = bits_.row(p.y);
    return before_[p.y * row.size() + p.x / 64] +
           count_bits(row[p.x / 64] & ((Word{1} << (p.x % 64)) - 1));
  }

 private:
  BitRows bits_;
  std::vector<std::uint32_t> before_{0};
};

/// Tiles that a shortest path may have to turn at: floor beside the outside of a wall's corner.
[[nodiscard]] BitRows corner_tiles(const BitRows& floor);

/// Finds the next stop along a row or a column, a word at a time. Walls and the edge of the map
/// always stop a scan. Columns are rows of a transposed copy.
class Scanner {
 public:
  /// Also stops where a wall on either side of the scan has just ended.
  [[nodiscard]] static Scanner to_jump_points(const BitRows& floor);
  /// Also stops at each of `tiles`.
  [[nodiscard]] static Scanner to_tiles(const BitRows& floor, const BitRows& tiles);

  /// Steps from `from` to the first stop on that side; 1 or more.
  [[nodiscard]] int distance(Point from, int side) const {
    const bool along_row = side % 2 == 1;
    const Plane& plane = planes_[side];
    const std::size_t bit = along_row ? plane.bit(from.x, from.y) : plane.bit(from.y, from.x);
    return side == east || side == south ? plane.forward(bit) : plane.backward(bit);
  }

 private:
  /// An unaligned load holds at least this many bits after any given one.
  static constexpr int window_bits = 56;

  class Plane {
   public:
    Plane() = default;
    /// `stops(y, word)` gives the stops that are not walls.
    template <class Stops>
    Plane(const BitRows& floor, Stops stops);

    [[nodiscard]] std::size_t bit(int along, int line) const { return 64 + line * pitch_ + along; }

    [[nodiscard]] int forward(std::size_t bit) const {
      for (std::size_t at = bit + 1;; at += window_bits) {
        const Word ahead = load_word(bytes() + at / 8) >> (at % 8);
        if (ahead != 0) return static_cast<int>(at - bit) + std::countr_zero(ahead);
      }
    }

    [[nodiscard]] int backward(std::size_t bit) const {
      for (std::size_t at = bit - 1;; at -= window_bits) {
        const Word behind = load_word(bytes() + at / 8 - 7) << (7 - at % 8);
        if (behind != 0) return static_cast<int>(bit - at) + std::countl_zero(behind);
      }
    }

   private:
    [[nodiscard]] const char* bytes() const { return reinterpret_cast<const char*>(words_.data()); }

    std::size_t pitch_ = 0;
    std::vector<Word> words_;
  };

  std::array<Plane, 4> planes_;
};

}  // namespace hedgerow
