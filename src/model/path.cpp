#include "hedgerow/path.hpp"

#include <algorithm>
#include <utility>

#include "model/compass.hpp"
#include "model/errors.hpp"

namespace hedgerow {

Path::Path(int width, Cell start, std::vector<std::uint8_t> moves)
    : first_(start), last_(start), moves_(std::move(moves)) {
  for (std::size_t move = 0; move < offsets_.size(); ++move) {
    offsets_[move] = static_cast<Cell>(compass[move].y * width + compass[move].x);
  }
  Cell last = start;
  for (const std::uint8_t move : moves_) {
    if (move >= leap) throw usage_error("a path holds the move ", int{move}, "; use 0 to 7");
    last += offsets_[move];
  }
  last_ = last;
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
