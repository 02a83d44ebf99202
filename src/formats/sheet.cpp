#include "formats/sheet.hpp"

#include <algorithm>
#include <ostream>

namespace hedgerow {

void BlockWriter::flush() {
  out_->write(buffer_.data(), static_cast<std::streamsize>(used_));
  used_ = 0;
  if (!*out_) {
    throw Error(Error::Kind::output, "the write failed; check the space left and the permissions");
  }
}

void BlockWriter::make_room(std::size_t size) {
  constexpr std::size_t block = std::size_t{256} << 10;
  if (buffer_.size() >= block) flush();
  const std::size_t grown = std::clamp<std::size_t>(4 * buffer_.size(), 1024, block);
  buffer_.resize(std::max({buffer_.size(), grown, used_ + size}));
}

BitRows cells_on(const Path& path, Size size) {
  if (path.empty()) return {};
  BitRows bits(size);
  for (const Cell cell : path) bits.set(point_of(size, cell), true);
  return bits;
}

EndLetters::EndLetters(const Ends& ends, char goal) {
  for (const Cell cell : ends.goals) {
    if (cell != ends.start) letters_.emplace_back(cell, goal);
  }
  if (ends.start) letters_.emplace_back(*ends.start, 'S');
  std::ranges::sort(letters_);
}

char EndLetters::at(Cell cell) const {
  char found = 0;
  for_each(cell, cell + 1, [&](Cell, char letter) { found = letter; });
  return found;
}

}  // namespace hedgerow
