#include <array>
#include <cstddef>

#include "generate/kernels/kernels.hpp"
#include "generate/kernels/parent_map.hpp"
#include "model/access.hpp"

namespace hedgerow {

SquarePassages wilson_kernel(Size size, Random random) {
  ParentMap map(size);
  const std::ptrdiff_t pitch = map.pitch();
  const std::array<std::ptrdiff_t, 4> offset{-pitch, 1, pitch, -1};
  const Point root = point_of(size, random.below(static_cast<Cell>(size.area())));
  map.cells()[map.index(root)] = ParentMap::root;

  // A cell on a walk stays `fresh`, with its last way out where a parent's side would be.
  constexpr std::uint8_t joining = ParentMap::fresh | ParentMap::in_tree;
  const auto is_fresh = [](const std::uint8_t* cell) { return (*cell & ParentMap::fresh) != 0; };
  Dice dice(random);
  std::uint8_t* const end = map.cells() + map.index({0, size.height});
  for (std::uint8_t* first = map.cells() + map.index({0, 0}); first != end; ++first) {
    if (!is_fresh(first)) continue;
    for (std::uint8_t* cell = first;;) {
      const int side = dice.roll(4);
      std::uint8_t* const next = cell + offset[side];
      *cell = ParentMap::child_of(side) ^ joining;
      if (is_fresh(next)) {
        cell = next;
      } else if (*next != ParentMap::outside) {
        break;
      }
    }
    for (std::uint8_t* cell = first; is_fresh(cell);) {
      const std::uint8_t walked = *cell;
      *cell = walked ^ joining;
      cell += offset[ParentMap::parent_side(walked)];
    }
  }
  return map.passages();
}

}  // namespace hedgerow
