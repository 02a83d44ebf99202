// Dijkstra's algorithm on tiles in eight directions, with no costs. As in StepQueues, the tiles
// that steps of one length reach are already in order. So there is a plain queue for straight steps
// and another for diagonal ones, and a tile needs to enter each queue only once.

#include <array>

#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"
#include "solve/kernels/tile_bytes.hpp"

namespace hedgerow {
namespace {

// Each tile has one byte, which is 0 for a wall. The first three flags are cleared as the search
// goes on, and the bits above them hold the move that reached the tile.
constexpr unsigned is_unseen = 1;
constexpr unsigned takes_straight_step = 2;
constexpr unsigned is_waiting = 4;
constexpr unsigned is_floor_tile = 8;
constexpr unsigned is_goal_tile = 16;
constexpr int move_shift = 5;
constexpr unsigned last_move_to(unsigned tile) { return tile >> move_shift; }

}  // namespace

Solution diagonal_kernel(const Grid& grid, const SearchEnds& ends, CutCorners cut) {
  struct Entry {
    Weight weight_and_move;
    std::uint8_t* tile;
  };
  TileBytes tiles(grid, is_unseen | takes_straight_step | is_waiting | is_floor_tile);
  const std::array<std::ptrdiff_t, 8> offset = tiles.offsets();
  for (const Cell goal : ends.goals()) *tiles.at(goal) |= is_goal_tile;
  std::uint8_t* const start = tiles.at(ends.start());
  *start &= ~is_unseen;

  std::array<FlatQueue<Entry>, 2> storage;
  auto straight = storage[0].open();
  auto diagonal = storage[1].open();
  *straight.tail++ = {0, start};
  std::uint64_t explored = 1;
  while (!straight.empty() || !diagonal.empty()) {
    if (straight.needs_room()) straight = storage[0].make_room(straight);
    if (diagonal.needs_room()) diagonal = storage[1].make_room(diagonal);
    straight.tail->weight_and_move = diagonal.tail->weight_and_move = unreached;
    // In a tie, the diagonal step came from a nearer tile, so it arrived first.
    const std::array heads{straight.head, diagonal.head};
    const std::size_t lane = heads[1]->weight_and_move <= (heads[0]->weight_and_move | 7) ? 1 : 0;
    const auto [key, tile] = *heads[lane];
    straight.head += 1 - lane;
    diagonal.head += lane;
    const unsigned state = *tile;
    std::array<unsigned, 8> around{};
    for (std::size_t i = 0; i < around.size(); ++i) around[i] = tile[offset[i]];
    if ((state & is_waiting) == 0) continue;
    *tile = static_cast<std::uint8_t>(is_floor_tile | key << move_shift);
    if ((state & is_goal_tile) != 0)
      return tiles.solution(ends.start(), tile, explored, last_move_to);

    const Weight weight = key & ~Weight{7};
    for (const int side : search_order) {
      const unsigned next = around[side];
      *straight.tail = {weight + (straight_weight << 3) + side, tile + offset[side]};
      straight.tail += next / takes_straight_step % 2;
      explored += next & is_unseen;
      tile[offset[side]] = static_cast<std::uint8_t>(next & ~(is_unseen | takes_straight_step));
    }
    for (int corner = 4; corner < 8; ++corner) {
      const unsigned a = around[corner - 4];
      const unsigned b = around[(corner + 1) % 4];
      const unsigned beside = cut == CutCorners::never ? a & b
                              : cut == CutCorners::one ? a | b
                                                       : ~0U;
      const unsigned is_new = around[corner] & beside / is_floor_tile & is_unseen;
      *diagonal.tail = {weight + (diagonal_weight << 3) + corner, tile + offset[corner]};
      diagonal.tail += is_new;
      explored += is_new;
      tile[offset[corner]] = static_cast<std::uint8_t>(around[corner] ^ is_new);
    }
  }
  return {.explored = explored};
}

}  // namespace hedgerow
