// A* with unit costs, 64 tiles at a time. A step toward the goal leaves the estimate unchanged, and
// any other step adds 2. So the search works in layers. Each layer floods everything that steps
// toward the goal can reach, and keeps the other steps as the seeds of the next layer.

#include <array>
#include <utility>

#include "base/bits.hpp"
#include "model/access.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

/// Returns the seeds, and the open bits that follow them without a gap.
Word flood_east(Word seeds, Word open) { return (((open + seeds) ^ open) & open) | seeds; }

Word flood_west(Word seeds, Word open) {
  for (int reach = 1; reach < 64; reach *= 2) {
    seeds |= open & (seeds >> reach);
    open &= open >> reach;
  }
  return seeds;
}

class Sweep {
 public:
  Sweep(const Grid& grid, Point goal)
      : grid_(&grid),
        goal_(goal),
        stride_(Access::stride(grid.floor)),
        blocks_(stride_ * (grid.size().height + 2)) {
    const Word* floor = grid.floor.row(-1).data();
    for (std::size_t i = 0; i < blocks_.size(); ++i) blocks_[i] = {floor[i], 0, {0, 0}};
  }

  Solution run(Point start) {
    std::array<FlatQueue<BlockPosition>, 2> storage;
    std::array queues{storage[0].open(), storage[1].open()};
    offer(queues[0], 0, position_of(start), bit_of(start));
    for (int layer = 0; !queues[layer].empty(); layer ^= 1) {
      Queue now = queues[layer];
      Queue later = queues[layer ^ 1];
      while (!now.empty()) {
        if (now.needs_room()) now = storage[layer].make_room(now);
        if (later.needs_room()) later = storage[layer ^ 1].make_room(later);
        const BlockPosition position = *now.head++;
        flood(position, layer, now, later);
        if (position == position_of(goal_) && is_reached(goal_)) return solution(start);
      }
      queues[layer] = now;
      queues[layer ^ 1] = later;
    }
    return {.explored = count_reached()};
  }

 private:
  /// 64 tiles of a row. The layers of two neighbours differ by at most 1, so it is enough to store
  /// whether a tile's layer is odd.
  struct Block {
    Word unreached;
    Word odd_layer;
    std::array<Word, 2> seeds;
  };
  /// A block's column and row.
  using BlockPosition = Point;
  using Queue = FlatQueue<BlockPosition>::Window;

  static BlockPosition position_of(Point tile) { return {tile.x >> 6, tile.y}; }
  static Word bit_of(Point tile) { return Word{1} << (tile.x & 63); }
  Block& block(BlockPosition position) { return blocks_[(position.y + 1) * stride_ + position.x]; }

  void offer(Queue& queue, int layer, BlockPosition position, Word bits) {
    Block& target = block(position);
    bits &= target.unreached;
    *queue.tail = position;
    queue.tail += static_cast<int>(bits != 0) & static_cast<int>(target.seeds[layer] == 0);
    target.seeds[layer] |= bits;
  }

  void flood(BlockPosition position, int layer, Queue& now, Queue& later) {
    Block& here = block(position);
    const Word seeds = std::exchange(here.seeds[layer], 0) & here.unreached;
    if (seeds == 0) return;
    const BlockPosition goal = position_of(goal_);
    const auto flood_within = [&](auto direction, Word side) {
      return direction(seeds & side, here.unreached & side);
    };
    const Word before_goal = bit_of(goal_) - 1;
    const Word reached = position.x < goal.x ? flood_east(seeds, here.unreached)
                         : position.x > goal.x
                             ? flood_west(seeds, here.unreached)
                             : flood_within(flood_east, before_goal | bit_of(goal_)) |
                                   flood_within(flood_west, ~before_goal);
    here.unreached &= ~reached;
    here.odd_layer |= layer == 1 ? reached : 0;

    const auto pass_on = [&](bool toward_goal, int side, Word bits) {
      toward_goal ? offer(now, layer, position + compass[side], bits)
                  : offer(later, layer ^ 1, position + compass[side], bits);
    };
    pass_on(position.x < goal.x, east, reached >> 63);
    if (position.x > 0) pass_on(position.x > goal.x, west, reached << 63);
    pass_on(position.y < goal.y, south, reached);
    pass_on(position.y > goal.y, north, reached);
    offer(later, layer ^ 1, position, (reached << 1) | (reached >> 1));
  }

  bool is_reached(Point tile) {
    return grid_->floor.at(tile) && (block(position_of(tile)).unreached & bit_of(tile)) == 0;
  }
  bool in_odd_layer(Point tile) { return (block(position_of(tile)).odd_layer & bit_of(tile)) != 0; }

  [[nodiscard]] std::uint64_t count_reached() const {
    const Word* floor = grid_->floor.row(-1).data();
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      count += count_bits(floor[i] ^ blocks_[i].unreached);
    }
    return count;
  }

  Solution solution(Point start) {
    std::vector<std::uint8_t> moves;
    for (Point tile = goal_; tile != start;) {
      for (int side = 0; side < 4; ++side) {
        const Point before = tile + compass[side];
        const bool came_toward = open_steps(before, goal_, false) > open_steps(tile, goal_, false);
        if (is_reached(before) && came_toward == (in_odd_layer(before) == in_odd_layer(tile))) {
          moves.push_back(static_cast<std::uint8_t>(opposite(side)));
          tile = before;
          break;
        }
      }
    }
    return traced_solution(grid_->size().width, grid_->cell(start), std::move(moves),
                           count_reached());
  }

  const Grid* grid_;
  Point goal_;
  std::size_t stride_;
  Scratch<Block> blocks_;
};

}  // namespace

Solution sweep_kernel(const Grid& grid, Cell start, Cell goal) {
  return Sweep(grid, grid.point(goal)).run(grid.point(start));
}

}  // namespace hedgerow
