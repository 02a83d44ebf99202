#include "hedgerow/grid.hpp"

#include <algorithm>
#include <utility>

#include "model/bits.hpp"
#include "model/errors.hpp"
#include "model/limits.hpp"

namespace hedgerow {

void Costs::set(Cell cell, int cost) {
  if (cost < 1 || cost > highest) {
    throw usage_error("a cost of ", cost, " is out of range; use 1 to ", highest);
  }
  store(cell, static_cast<std::uint8_t>(cost));
}

void Costs::copy(Cell cell, const Costs& other, Cell source) {
  store(cell, source < other.codes_.size() ? other.codes_[source] : 1);
}

void Costs::store(Cell cell, std::uint8_t code) {
  if (cell >= codes_.size()) {
    if (code == 1) return;
    codes_.resize(std::size_t{cell} + 1, 1);
  }
  codes_[cell] = code;
  // With no plain tail, equal costs are equal vectors and any() is exact.
  while (!codes_.empty() && codes_.back() == 1) codes_.pop_back();
}

BitRows::BitRows(Size size)
    : size_(size),
      stride_(static_cast<std::size_t>(size.width) / 64 + 1),
      words_(first_word(size.height + 1) + 1) {}

std::span<std::uint64_t> BitRows::add_row() {
  words_.resize(words_.size() + stride_);
  return row(size_.height++);
}

void BitRows::reserve_rows(int rows) { words_.reserve(first_word(rows + 1) + 1); }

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

}  // namespace hedgerow
