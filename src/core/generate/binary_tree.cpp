#include "generate/rows.hpp"

namespace hedgerow {
namespace {

/// The binary tree algorithm opens each cell to the north or the west, so one random word carves 64
/// cells.
class BinaryTree final : public RowCarver {
 public:
  BinaryTree(int width, Random random) : width_(width), random_(random) {}

  void carve_row(int y, std::span<Word> north_open, std::span<Word> west_open) override {
    open_west_at_random(west_open, width_, y == 0, random_);
    for (std::size_t i = 0; i < north_open.size(); ++i) north_open[i] = y == 0 ? 0 : ~west_open[i];
    north_open.back() &= inside_row(width_, north_open.size() - 1);
  }

 private:
  int width_;
  Random random_;
};

}  // namespace

std::unique_ptr<RowCarver> binary_tree_rows(Size size, Random random) {
  return std::make_unique<BinaryTree>(size.width, random);
}

}  // namespace hedgerow
