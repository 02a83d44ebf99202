#include "hedgerow/grid.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"

namespace hedgerow {
namespace {

Size not_negative(Size size) {
  if (size.width >= 0 && size.height >= 0) return size;
  throw usage_error("a size cannot be ", size, "; both sides must be 0 or more");
}

}  // namespace

void Costs::set(Cell cell, int cost) {
  if (cost < 1 || cost > limit) {
    throw usage_error("a cost of ", cost, " is out of range; use 1 to ", limit);
  }
  store(cell, static_cast<std::uint16_t>(cost));
}

void Costs::store(Cell cell, std::uint16_t code) {
  if (cell >= codes_.size()) {
    if (cell >= max_tiles)
      throw usage_error(Code::bad_position, "id ", cell,
                        " is too large for any board; use the id of a tile or a cell");
    if (code == 1) return;
    codes_.resize(std::size_t{cell} + 1, 1);
  }
  codes_[cell] = code;
  // Trailing costs of 1 are dropped, so that equal costs have equal vectors and any() is exact.
  while (!codes_.empty() && codes_.back() == 1) codes_.pop_back();
}

BitRows::BitRows(Size size)
    : size_(not_negative(size)),
      stride_(static_cast<std::size_t>(size.width) / 64 + 1),
      words_(first_word(size.height + 1) + 1) {}

std::uint64_t BitRows::count() const {
  std::uint64_t total = 0;
  for (const std::uint64_t bits : words_) total += count_bits(bits);
  return total;
}

Grid::Grid(Size size)
    : floor(checked_grid_size(std::max(size.width, 0), std::max(size.height, 0))) {}

Grid::Grid(BitRows floor_bits) : floor(std::move(floor_bits)) {
  checked_grid_size(size().width, size().height);
}

void Grid::set_floor(Point p, bool walkable) {
  if (!size().contains(p))
    throw usage_error(Code::bad_position, "the tile ", p, " is off this ", size(),
                      " grid; count from 0,0");
  floor.set(p, walkable);
}

}  // namespace hedgerow
