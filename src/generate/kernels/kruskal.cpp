// Kruskal's algorithm a block at a time, so that nearly all its work stays in the cache. Within a
// block, a wall that closes a loop stays shut whatever lies outside, and a wall round a region that
// does not reach the block's rim must open. Only the walls between two regions that both reach the
// rim are left for one last pass over the whole maze. The result is the same tree.

#include "generate/kruskal.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "generate/kernels/kernels.hpp"
#include "model/access.hpp"

namespace hedgerow {
namespace {

constexpr int block_side = 64;
constexpr int block_cells = block_side * block_side;

/// A radix sort on the 32-bit `rank`. `spare` is working memory.
template <class Wall>
void sort_by_rank(std::vector<Wall>& walls, std::vector<Wall>& spare) {
  if (walls.size() < 256) {
    std::ranges::sort(walls, {}, &Wall::rank);
    return;
  }
  constexpr int bits = 11;
  constexpr std::uint32_t digit = (1U << bits) - 1;
  std::array<std::array<std::uint32_t, digit + 1>, 3> starts{};
  for (const Wall& wall : walls) {
    for (int pass = 0; pass < 3; ++pass) ++starts[pass][(wall.rank >> (pass * bits)) & digit];
  }
  spare.resize(walls.size());
  for (int pass = 0; pass < 3; ++pass) {
    std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), 0U);
    Wall* const sorted = spare.data();
    for (const Wall wall : walls)
      sorted[starts[pass][(wall.rank >> (pass * bits)) & digit]++] = wall;
    walls.swap(spare);
  }
}

class BlockKruskal {
 public:
  BlockKruskal(Size size, Random random)
      : size_(size), order_(random), passages_(closed_passages(size)), rim_above_(size.width) {}

  SquarePassages run() && {
    for (corner_.y = 0; corner_.y < size_.height; corner_.y += block_side) {
      for (corner_.x = 0; corner_.x < size_.width; corner_.x += block_side) {
        block_ = {std::min(block_side, size_.width - corner_.x),
                  std::min(block_side, size_.height - corner_.y)};
        list_walls();
        mark_rim();
        sort_by_rank(walls_, spare_);
        carve_block();
      }
    }
    std::vector<RimWall> spare;
    sort_by_rank(undecided_, spare);
    DisjointSets regions(rim_count_);
    for (const RimWall& wall : undecided_) {
      if (regions.unite(wall.a, wall.b)) {
        (wall.id % 2 == 0 ? passages_.north : passages_.west)
            .set(point_of(size_, wall.id / 2), true);
      }
    }
    return std::move(passages_);
  }

 private:
  using Local = std::uint16_t;
  /// Between a cell of the block and its neighbour to the north or west.
  struct Wall {
    std::uint32_t rank;
    Local cell;
    Local neighbour;
  };
  /// Between two rim cells, by their numbers.
  struct RimWall {
    std::uint32_t rank;
    std::uint32_t id;
    std::uint32_t a;
    std::uint32_t b;
  };
  /// A rim cell outweighs any region without one, so it leads its region.
  static constexpr std::uint32_t rim_weight = 2 * block_cells;

  [[nodiscard]] std::uint32_t wall_id(int local, int side) const {
    return 2 * cell_at(size_, corner_ + Point{local % block_side, local / block_side}) + side % 2;
  }

  void list_walls() {
    const WallOrder order = order_;
    walls_.resize(2 * block_.area() - block_.width - block_.height);
    Wall* wall = walls_.data();
    for (int row = 0; row < block_.height * block_side; row += block_side) {
      for (const int side : {north, west}) {
        const std::uint32_t first_id = wall_id(row, side);
        const int back = side == north ? block_side : 1;
        for (int x = side == west ? 1
                     : row == 0   ? block_.width
                                  : 0,
                 end = block_.width;
             x < end; ++x) {
          *wall++ = {order.rank(first_id + 2 * x), static_cast<Local>(row + x),
                     static_cast<Local>(row + x - back)};
        }
      }
    }
  }

  void mark_rim() {
    const int used = block_.height * block_side;
    std::iota(leader_.begin(), leader_.begin() + used, 0);
    std::fill_n(weight_.begin(), used, 1);
    const auto number = [&](int local) {
      if (std::exchange(weight_[local], rim_weight) != rim_weight)
        rim_number_[local] = rim_count_++;
      return rim_number_[local];
    };
    const auto join = [&](int local, int side, std::uint32_t other) {
      undecided_.push_back(
          {order_.rank(wall_id(local, side)), wall_id(local, side), number(local), other});
    };
    for (int x = 0; x < block_.width; ++x) {
      if (corner_.y > 0) join(x, north, rim_above_[corner_.x + x]);
      if (corner_.y + block_.height < size_.height)
        rim_above_[corner_.x + x] = number(used - block_side + x);
    }
    for (int y = 0; y < block_.height; ++y) {
      if (corner_.x > 0) join(y * block_side, west, rim_left_[y]);
      if (corner_.x + block_.width < size_.width)
        rim_left_[y] = number(y * block_side + block_side - 1);
    }
  }

  /// Three hops nearly always arrive, and cost less than a loop's mispredicted exit.
  Local find(Local cell) {
    const Local parent = leader_[cell];
    Local top = leader_[leader_[parent]];
    while (leader_[top] != top) top = leader_[top];
    return leader_[cell] = leader_[parent] = top;
  }

  void carve_block() {
    std::array<std::array<std::uint64_t, block_side>, 2> opened{};
    for (const Wall wall : walls_) {
      const std::uint32_t a = find(wall.cell);
      const std::uint32_t b = find(wall.neighbour);
      const std::uint32_t apart = a != b ? 1 : 0;
      const std::uint32_t lighter =
          std::min(weight_[a] * block_cells + a, weight_[b] * block_cells + b);
      const std::uint32_t joining = lighter % block_cells;
      const std::uint32_t joining_weight = lighter / block_cells * apart;
      leader_[joining] = static_cast<Local>(a ^ b ^ joining);
      weight_[a ^ b ^ joining] += joining_weight % rim_weight;
      const int is_west = (wall.cell - wall.neighbour) % 2;
      if (joining_weight >= rim_weight) [[unlikely]] {
        undecided_.push_back(
            {wall.rank, wall_id(wall.cell, is_west), rim_number_[a], rim_number_[b]});
        continue;
      }
      opened[is_west][wall.cell / block_side] |= std::uint64_t{apart} << (wall.cell % block_side);
    }
    for (int y = 0; y < block_.height; ++y) {
      passages_.north.row(corner_.y + y)[corner_.x / 64] = opened[0][y];
      passages_.west.row(corner_.y + y)[corner_.x / 64] = opened[1][y];
    }
  }

  Size size_;
  WallOrder order_;
  SquarePassages passages_;
  std::vector<RimWall> undecided_;
  std::uint32_t rim_count_ = 0;
  std::vector<std::uint32_t> rim_above_;
  std::array<std::uint32_t, block_side> rim_left_{};

  Point corner_;
  Size block_;
  std::vector<Wall> walls_;
  std::vector<Wall> spare_;
  std::array<Local, block_cells> leader_{};
  std::array<std::uint32_t, block_cells> weight_{};
  std::array<std::uint32_t, block_cells> rim_number_{};
};

}  // namespace

SquarePassages kruskal_kernel(Size size, Random random) { return BlockKruskal(size, random).run(); }

}  // namespace hedgerow
