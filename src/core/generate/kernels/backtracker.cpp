#include <algorithm>
#include <array>
#include <cstddef>

#include "generate/kernels/kernels.hpp"
#include "generate/kernels/parent_map.hpp"
#include "model/access.hpp"

namespace hedgerow {
namespace {

/// How much of the trail is remembered. Backing up through remembered cells does not wait on a
/// load for each step; beyond them it follows the parents, so no full stack is needed.
constexpr std::size_t remembered = 1024;

}  // namespace

SquarePassages backtracker_kernel(Size size, Random random) {
  ParentMap map(size);
  const std::ptrdiff_t pitch = map.pitch();
  const std::array<std::ptrdiff_t, 4> offset{-pitch, 1, pitch, -1};

  // One load turns the fresh neighbours into the step, which is all that the next cell waits for.
  std::array<std::array<std::ptrdiff_t, 16>, side_draws> step{};
  std::array<std::array<std::uint8_t, 16>, side_draws> mark{};
  for (std::size_t draw = 0; draw < side_draws; ++draw) {
    for (std::size_t sides = 0; sides < 16; ++sides) {
      step[draw][sides] = offset[chosen_side[draw][sides]];
      mark[draw][sides] = ParentMap::child_of(opposite(chosen_side[draw][sides]));
    }
  }
  const auto fresh_sides = [pitch](const std::uint8_t* cell) -> std::size_t {
    return ((cell[-pitch] & 1U) + (cell[1] & 2U)) | ((cell[pitch] & 4U) + (cell[-1] & 8U));
  };

  std::array<std::uint8_t*, remembered> trail{};
  std::size_t depth = 0;
  std::size_t forgotten = 0;
  std::uint8_t* cell = map.cells() + map.index({0, 0});
  *cell = ParentMap::root;
  for (std::size_t sides = fresh_sides(cell); sides != 0;) {
    do {
      const std::uint32_t draw = random.below(side_draws);
      trail[depth++ % remembered] = cell;
      cell += step[draw][sides];
      *cell = mark[draw][sides];
      sides = fresh_sides(cell);
    } while (sides != 0);

    forgotten = std::max(forgotten + remembered, depth) - remembered;
    while (sides == 0 && depth > forgotten) {
      cell = trail[--depth % remembered];
      sides = fresh_sides(cell);
    }
    while (sides == 0 && depth > 0) {
      cell += offset[ParentMap::parent_side(*cell)];
      forgotten = --depth;
      sides = fresh_sides(cell);
    }
  }
  return map.passages();
}

}  // namespace hedgerow
