#pragma once

// Finds the corners, the stops of a scan and the regions of a map, 64 tiles at a time.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "hedgerow/grid.hpp"
#include "model/compass.hpp"

namespace hedgerow {

/// Numbers the set bits of a bitmap from 0, in reading order.
class NumberedBits {
 public:
  explicit NumberedBits(BitRows bits);

  [[nodiscard]] const BitRows& bits() const { return bits_; }
  [[nodiscard]] std::uint32_t count() const { return before_.back(); }
  /// Returns how many set bits come before `p`. If `p` is set, that is its number.
  [[nodiscard]] std::uint32_t before(Point p) const {
    const auto row = bits_.row(p.y);
    return before_[p.y * row.size() + p.x / 64] +
           count_bits(row[p.x / 64] & ((Word{1} << (p.x % 64)) - 1));
  }

 private:
  BitRows bits_;
  std::vector<std::uint32_t> before_{0};
};

/// Returns the tiles at which a shortest path may have to turn. They are the floor tiles next to a
/// convex corner of a wall.
[[nodiscard]] BitRows corner_tiles(const BitRows& floor);

/// Finds the next stop along a row or a column, one word at a time. Walls and the edge of the map
/// always stop a scan. Columns are scanned as the rows of a transposed copy.
class Scanner {
 public:
  /// Makes a scanner that also stops where a wall on either side has just ended.
  [[nodiscard]] static Scanner to_jump_points(const BitRows& floor);
  /// Makes a scanner that also stops at each of `tiles`.
  [[nodiscard]] static Scanner to_tiles(const BitRows& floor, const BitRows& tiles);

  /// Returns the number of steps from `from` to the first stop in that direction, at least 1.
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

/// The connected regions of the floor, stored for each horizontal run of floor tiles. They are the
/// same with diagonal steps, as long as those cut no corners.
class Regions {
 public:
  explicit Regions(const BitRows& floor);

  /// Returns the id of a floor tile's region, which is below count().
  [[nodiscard]] std::uint32_t of(Point tile) const { return region_[run_at(tile)]; }
  [[nodiscard]] std::size_t count() const { return region_.size(); }
  /// Returns the number of pieces of wall that floor surrounds.
  [[nodiscard]] std::uint64_t loops() const { return loops_; }

 private:
  [[nodiscard]] std::uint32_t run_at(Point tile) const {
    return starts_.before(tile) - (starts_.bits().at(tile) ? 0 : 1);
  }

  NumberedBits starts_;
  std::vector<std::uint32_t> region_;
  std::uint64_t loops_ = 0;
};

}  // namespace hedgerow
