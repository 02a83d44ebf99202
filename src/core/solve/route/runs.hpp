#pragma once

// Stores paths as short runs of equal steps, which can be turned into tiles without a branch.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "model/leg.hpp"

namespace hedgerow {

/// A direction of `compass` times `max_run_steps`, plus the number of steps less one.
using Run = std::uint8_t;
inline constexpr int max_run_steps = 8;

/// Calls `visit(run)` for each run of a segment, in order.
template <class Visit>
void for_each_run(const Leg::Segment& segment, Visit visit) {
  const int direction = direction_of(segment.step);
  for (int left = segment.count; left > 0; left -= max_run_steps)
    visit(static_cast<Run>(direction * max_run_steps + std::min(left, max_run_steps) - 1));
}

[[nodiscard]] constexpr Run reversed(Run run) {
  return static_cast<Run>(run ^ (opposite(0) * max_run_steps));
}

/// For each direction, what to add to a tile's id to take one step, two steps, and so on.
using RunOffsets = std::array<std::array<Cell, max_run_steps>, 8>;

[[nodiscard]] inline RunOffsets run_offsets(int map_width) {
  RunOffsets offsets{};
  for (std::size_t direction = 0; direction < offsets.size(); ++direction) {
    const auto [x, y] = compass[direction];
    for (int i = 0; i < max_run_steps; ++i) offsets[direction][i] = (i + 1) * (y * map_width + x);
  }
  return offsets;
}

/// Writes the tiles of runs. They must exactly fill the rest of the path, after its first tile.
class RunWriter {
 public:
  RunWriter(std::span<Cell> path, const RunOffsets& offsets)
      : offsets_(&offsets),
        tile_(path[0]),
        out_(path.data() + 1),
        end_(path.data() + path.size()) {}

  void write(Run run) {
    std::array<Cell, max_run_steps> tiles = (*offsets_)[run / max_run_steps];
    const int count = run % max_run_steps + 1;
    for (Cell& tile : tiles) tile += tile_;
    tile_ += (*offsets_)[run / max_run_steps][count - 1];
    // The next run overwrites any tiles that are too many.
    if (end_ - out_ >= max_run_steps) {
      std::ranges::copy(tiles, out_);
    } else {
      for (int i = 0; i < count; ++i)
        out_[i] = tile_ - (count - 1 - i) * (*offsets_)[run / max_run_steps][0];
    }
    out_ += count;
  }

 private:
  const RunOffsets* offsets_;
  Cell tile_;
  Cell* out_;
  Cell* end_;
};

}  // namespace hedgerow
