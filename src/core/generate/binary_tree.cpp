#include "generate/rows.hpp"

namespace hedgerow {

/// The binary tree algorithm opens each cell to the north or the west, so one random word carves 64
/// cells.
RowCarver binary_tree_rows(Size size, Random random) {
  return {[=](int y, std::span<Word> north_open, std::span<Word> west_open) mutable {
    open_west_at_random(west_open, size.width, y == 0, random);
    for (std::size_t i = 0; i < north_open.size(); ++i) north_open[i] = y == 0 ? 0 : ~west_open[i];
    north_open.back() &= inside_row(size.width, north_open.size() - 1);
  }};
}

}  // namespace hedgerow
