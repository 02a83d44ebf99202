#include "solve/route/scanner.hpp"

#include <array>

#include "base/disjoint_sets.hpp"
#include "model/access.hpp"

namespace hedgerow {
namespace {

/// Transposes 64x64 bits by swapping ever smaller blocks across the diagonal.
void transpose_block(std::array<Word, 64>& rows) {
  Word low = UINT32_MAX;
  for (std::size_t half = 32; half > 0; half /= 2, low ^= low << half) {
    for (std::size_t y = 0; y < 64; ++y) {
      if ((y & half) != 0) continue;
      const Word differing = ((rows[y] >> half) ^ rows[y + half]) & low;
      rows[y] ^= differing << half;
      rows[y + half] ^= differing;
    }
  }
}

BitRows transposed(const BitRows& bits) {
  const auto [width, height] = bits.size();
  BitRows result({height, width});
  for (int top = 0; top < height; top += 64) {
    for (int left = 0; left < width; left += 64) {
      std::array<Word, 64> block{};
      for (int y = 0; y < 64 && top + y < height; ++y) block[y] = bits.row(top + y)[left / 64];
      transpose_block(block);
      for (int x = 0; x < 64 && left + x < width; ++x) result.row(left + x)[top / 64] = block[x];
    }
  }
  return result;
}

/// Returns word `index` of a row, with each bit replaced by its neighbour to the west or the east.
Word neighbours(const BitRows& bits, int y, std::size_t index, int side) {
  const Word* word = bits.row(y).data() + index;
  return side == west ? (word[0] << 1) | (word[-1] >> 63) : (word[0] >> 1) | (word[1] << 63);
}

/// Returns the tiles whose neighbour above or below is floor, with a wall on its `behind` side.
Word wall_ends(const BitRows& floor, int y, std::size_t index, int behind) {
  Word ends = 0;
  for (const int beside : {y - 1, y + 1}) {
    ends |= floor.row(beside)[index] & ~neighbours(floor, beside, index, behind);
  }
  return ends;
}

/// Returns the first bit of each run of set bits in word `index` of a row.
Word run_starts(std::span<const Word> row, std::size_t index) {
  return row[index] & ~(row[index] << 1 | (index > 0 ? row[index - 1] >> 63 : 0));
}

BitRows run_starts(const BitRows& floor) {
  BitRows starts(floor.size());
  for (int y = 0; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < floor.row(y).size(); ++i)
      starts.row(y)[i] = run_starts(floor.row(y), i);
  }
  return starts;
}

}  // namespace

NumberedBits::NumberedBits(BitRows bits) : bits_(std::move(bits)) {
  for (int y = 0; y < bits_.size().height; ++y) {
    for (const Word word : bits_.row(y)) before_.push_back(before_.back() + count_bits(word));
  }
}

BitRows corner_tiles(const BitRows& floor) {
  BitRows corners(floor.size());
  for (int y = 0; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < Access::stride(floor); ++i) {
      for (const int side : {west, east}) {
        corners.row(y)[i] |=
            floor.row(y)[i] & neighbours(floor, y, i, side) & wall_ends(floor, y, i, side);
      }
    }
  }
  return corners;
}

template <class Stops>
Scanner::Plane::Plane(const BitRows& floor, Stops stops)
    : pitch_(Access::stride(floor) * 64),
      words_(Access::stride(floor) * floor.size().height + 2, ~Word{0}) {
  for (int y = 0; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < Access::stride(floor); ++i) {
      words_[1 + y * Access::stride(floor) + i] = ~floor.row(y)[i] | stops(y, i);
    }
  }
}

Scanner Scanner::to_jump_points(const BitRows& floor) {
  const BitRows columns = transposed(floor);
  Scanner scanner;
  for (int side = 0; side < 4; ++side) {
    const BitRows& lines = side % 2 == 1 ? floor : columns;
    const int behind = side == east || side == south ? west : east;
    scanner.planes_[side] =
        Plane(lines, [&](int y, std::size_t i) { return wall_ends(lines, y, i, behind); });
  }
  return scanner;
}

Scanner Scanner::to_tiles(const BitRows& floor, const BitRows& tiles) {
  const auto plane_of = [](const BitRows& lines, const BitRows& stops) {
    return Plane(lines, [&](int y, std::size_t i) { return stops.row(y)[i]; });
  };
  Scanner scanner;
  scanner.planes_[east] = scanner.planes_[west] = plane_of(floor, tiles);
  scanner.planes_[north] = scanner.planes_[south] = plane_of(transposed(floor), transposed(tiles));
  return scanner;
}

Regions::Regions(const BitRows& floor) : starts_(run_starts(floor)), region_(starts_.count()) {
  DisjointSets runs(starts_.count());
  std::vector<Word> both(floor.row(0).size());
  std::vector<Word> firsts(both.size());
  for (int y = 1; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < both.size(); ++i) {
      both[i] = floor.row(y)[i] & floor.row(y - 1)[i];
      firsts[i] = run_starts(both, i);
    }
    for_each_bit(firsts,
                 [&](int x) { loops_ += runs.unite(run_at({x, y}), run_at({x, y - 1})) ? 0 : 1; });
  }
  for (std::uint32_t run = 0; run < region_.size(); ++run) region_[run] = runs.find(run);
}

}  // namespace hedgerow
