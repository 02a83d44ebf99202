#include "base/limits.hpp"

#include "base/errors.hpp"

namespace hedgerow {
namespace {

bool fits(std::uint64_t width, std::uint64_t height) {
  return width <= max_side && height <= max_side &&
         (width / 64 + 1) * 64 * (height + 2) <= max_tiles;
}

Size nonempty(std::uint64_t width, std::uint64_t height) {
  if (width == 0 || height == 0) {
    throw usage_error("a size of ", width, 'x', height,
                      " holds nothing; both sides must be 1 or more");
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace

Size checked_grid_size(std::uint64_t width, std::uint64_t height) {
  if (!fits(width, height)) {
    throw limit_error(width, 'x', height,
                      " tiles is too large: the limit is about 46000x46000, or ", max_side,
                      " on one side; use a smaller maze");
  }
  return nonempty(width, height);
}

Size checked_maze_size(std::uint64_t width, std::uint64_t height) {
  if (width > max_side || height > max_side || !fits(2 * width + 1, 2 * height + 1)) {
    throw limit_error(width, 'x', height,
                      " cells is too large: the limit is about 23000x23000, or ", max_side / 2 - 1,
                      " on one side; use a smaller maze");
  }
  return nonempty(width, height);
}

}  // namespace hedgerow
