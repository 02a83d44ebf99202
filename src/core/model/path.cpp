#include "hedgerow/path.hpp"

#include <algorithm>
#include <utility>

#include "model/access.hpp"
#include "model/compass.hpp"

namespace hedgerow {

Path Access::path(int width, Cell start, std::vector<std::uint8_t> moves) {
  Path path;
  for (std::size_t move = 0; move < path.offsets_.size(); ++move) {
    path.offsets_[move] = static_cast<Cell>(compass[move].y * width + compass[move].x);
  }
  Cell last = start;
  for (const std::uint8_t move : moves) last += path.offsets_[move];
  path.first_ = start;
  path.last_ = last;
  path.moves_ = std::move(moves);
  return path;
}

void Path::append(Cell next) {
  if (empty()) {
    first_ = last_ = next;
    return;
  }
  const auto move = std::ranges::find(offsets_, next - last_) - offsets_.begin();
  if (move == leap) leaps_.push_back(next);
  moves_.push_back(static_cast<std::uint8_t>(move));
  last_ = next;
}

bool Path::operator==(const Path& other) const {
  return std::equal(begin(), end(), other.begin(), other.end());
}

}  // namespace hedgerow
