#include <vector>

#include "generate/kernels/kernels.hpp"
#include "generate/kernels/parent_map.hpp"
#include "model/access.hpp"

namespace hedgerow {

SquarePassages prim_kernel(Size size, Random random) {
  ParentMap map(size);
  std::uint8_t* const cells = map.cells();
  const auto offset = side_offsets(map.pitch());
  std::vector<std::uint32_t> storage(1024);
  std::uint32_t* frontier = storage.data();
  std::uint32_t count = 0;

  // Adds the fresh neighbours without a branch, and returns the sides that are in the tree.
  // A frontier cell reads as `outside`, which is neither.
  const auto look_round = [&](std::uint32_t cell) {
    unsigned tree_sides = 0;
    for (int side = 0; side < 4; ++side) {
      const std::uint32_t next = cell + offset[side];
      const unsigned state = cells[next];
      frontier[count] = next;
      count += state & 1;
      cells[next] = static_cast<std::uint8_t>(state & ~ParentMap::fresh);
      tree_sides |= (state / ParentMap::in_tree) << side;
    }
    return tree_sides;
  };

  const std::uint32_t root =
      map.index(point_of(size, random.below(static_cast<Cell>(size.area()))));
  cells[root] = ParentMap::root;
  look_round(root);
  for (std::size_t room = storage.size() - 4; count > 0;) {
    if (count > room) {
      storage.resize(storage.size() * 2);
      frontier = storage.data();
      room = storage.size() - 4;
    }
    const std::uint32_t chosen = random.below(count);
    const std::uint32_t cell = frontier[chosen];
    frontier[chosen] = frontier[--count];
    const unsigned tree_sides = look_round(cell);
    cells[cell] = ParentMap::child_of(chosen_side[random.below(side_draws)][tree_sides]);
  }
  return map.passages();
}

}  // namespace hedgerow
