// Breadth-first search on tiles, with no branch for each neighbour.

#include <cstddef>

#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"
#include "solve/kernels/tile_bytes.hpp"

namespace hedgerow {
namespace {

// Each tile has one byte, which is 0 for a wall. When a tile is discovered, it loses the flag
// `undiscovered` and stores the move that found it.
constexpr std::uint8_t undiscovered = 1;
constexpr std::uint8_t goal_flag = 0x80;
constexpr int move_of(std::uint8_t tile) { return (tile >> 1) & 3; }

}  // namespace

Solution bfs_kernel(const Grid& grid, const SearchEnds& ends) {
  TileBytes tiles(grid, undiscovered);
  const auto offset = tiles.offsets();
  for (const Cell goal : ends.goals()) *tiles.at(goal) |= goal_flag;
  std::uint8_t* const start = tiles.at(ends.start());
  *start ^= undiscovered;

  FlatQueue<std::uint8_t*> storage;
  auto queue = storage.open();
  *queue.tail++ = start;
  std::uint64_t taken = 0;
  for (; !queue.empty() && (**queue.head & goal_flag) == 0; ++taken) {
    if (queue.needs_room()) queue = storage.make_room(queue);
    std::uint8_t* const tile = *queue.head++;
    for (const int side : search_order) {
      std::uint8_t* const next = tile + offset[side];
      const std::size_t state = *next;
      const std::size_t is_new = state & undiscovered;
      *queue.tail = next;
      queue.tail += is_new;
      *next = static_cast<std::uint8_t>(state + is_new * (2 * side - undiscovered));
    }
  }

  const std::uint64_t explored = taken + (queue.tail - queue.head);
  if (queue.empty()) return {.explored = explored};
  return tiles.solution(ends.start(), *queue.head, explored, move_of);
}

}  // namespace hedgerow
