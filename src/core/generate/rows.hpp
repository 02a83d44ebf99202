#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/bits.hpp"
#include "base/random.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

/// A generator that makes a plain maze one row at a time, from the top.
struct RowCarver {
  /// Writes the passages of row y into `width / 64 + 1` words of each span. Call it for each y in
  /// order.
  std::function<void(int y, std::span<Word> north_open, std::span<Word> west_open)> carve_row;
};

[[nodiscard]] RowCarver eller_rows(Size size, Random random);
[[nodiscard]] RowCarver sidewinder_rows(Size size, Random random);
[[nodiscard]] RowCarver binary_tree_rows(Size size, Random random);

/// Returns null unless the generator works row by row.
[[nodiscard]] std::unique_ptr<RowCarver> make_row_carver(Generator generator, Size size,
                                                         std::uint64_t seed);

/// Opens the west side of each cell but the first with probability 1/2, or always if `all` is set.
inline void open_west_at_random(std::span<Word> west_open, int width, bool all, Random& random) {
  Random local = random;  // The compiler knows that the stores cannot change this copy.
  for (Word& word : west_open) word = all ? ~Word{0} : local.next();
  random = local;
  west_open.back() &= inside_row(width, west_open.size() - 1);
  west_open.front() &= ~Word{1};
}

}  // namespace hedgerow
