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
  constexpr Cell block_ids = 1024;
  if (cell >= codes_.size()) {
    if (cell >= max_tiles)
      throw usage_error(Code::bad_position, "id ", cell,
                        " is too large for any board; use the id of a tile or a cell");
    if (code == 1) return;
    bound_ = bound();  // An object that was moved from still has its old bound.
    counts_.resize(cell / block_ids + 1);
    codes_.resize(std::size_t{cell} + 1, 1);
  }
  counts_[cell / block_ids] += (code != 1 ? 1 : 0) - (codes_[cell] != 1 ? 1 : 0);
  codes_[cell] = code;
  if (code != 1) bound_ = std::max(bound_, cell + 1);
  // A game may set and clear one cost every turn, so this skips whole blocks, and frees nothing.
  while (bound_ > 0 && codes_[bound_ - 1] == 1) {
    Cell block = (bound_ - 1) / block_ids;
    while (block > 0 && counts_[block] == 0) --block;
    bound_ = std::min(bound_ - 1, (block + 1) * block_ids);
  }
}

bool Costs::operator==(const Costs& other) const {
  return std::ranges::equal(std::span(codes_).first(bound()),
                            std::span(other.codes_).first(other.bound()));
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

bool Grid::operator==(const Grid& other) const {
  return floor == other.floor && costs == other.costs && ends == other.ends;
}

void Grid::set_floor(Point p, bool walkable) {
  if (!size().contains(p))
    throw usage_error(Code::bad_position, "the tile ", p, " is off this ", size(),
                      " grid; count from 0,0");
  floor.set(p, walkable);
}

}  // namespace hedgerow
