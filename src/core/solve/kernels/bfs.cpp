// Breadth-first search on tiles, with no branch for each neighbour.

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/bits.hpp"
#include "model/access.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

// Each tile has one byte, which is 0 for a wall. When a tile is discovered, it loses the flag
// `undiscovered` and stores the move that found it.
constexpr std::uint8_t undiscovered = 1;
constexpr std::uint8_t goal_flag = 0x80;
constexpr int move_of(std::uint8_t tile) { return (tile >> 1) & 3; }

}  // namespace

Solution bfs_kernel(const Grid& grid, const SearchEnds& ends) {
  const Size size = grid.size();
  const std::ptrdiff_t pitch = size.width + 1;
  const std::array<std::ptrdiff_t, 4> offset{-pitch, 1, pitch, -1};
  Scratch<std::uint8_t> tiles(pitch * (size.height + 2) + 64);
  for (int y = -1; y <= size.height; ++y) {
    const auto row = grid.floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      expand_word(row[i], 0, undiscovered, &tiles[(y + 1) * pitch + i * 64]);
    }
  }
  const auto tile_at = [&](Cell cell) {
    const Point p = grid.point(cell);
    return &tiles[(p.y + 1) * pitch + p.x];
  };
  for (const Cell goal : ends.goals()) *tile_at(goal) |= goal_flag;
  std::uint8_t* const start = tile_at(ends.start());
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

  Solution solution{.explored = taken + (queue.tail - queue.head)};
  if (queue.empty()) return solution;
  std::vector<std::uint8_t> moves;
  for (const std::uint8_t* tile = *queue.head; tile != start; tile -= offset[move_of(*tile)]) {
    moves.push_back(static_cast<std::uint8_t>(move_of(*tile)));
  }
  std::ranges::reverse(moves);
  solution.outcome = Solution::Outcome::solved;
  solution.path = Access::path(size.width, ends.start(), std::move(moves));
  return solution;
}

}  // namespace hedgerow
