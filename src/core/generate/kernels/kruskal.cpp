// Kruskal's algorithm, run one block of cells at a time. Nearly all its work stays in the cache,
// and rows of blocks can go to different threads. The result is the same tree, for two reasons:
// - The lowest-ranked wall of a cell must open. The highest-ranked of the four walls that meet at a
//   post must stay closed.
// - Within a block, a wall that closes a loop stays closed, whatever lies outside. A wall around a
//   region that does not reach the block's rim must open.
// A final pass decides the remaining walls, which lie between two regions that both reach the rim.

#include "generate/kruskal.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <utility>

#include "base/bits.hpp"
#include "base/ordered_work.hpp"
#include "base/threads.hpp"
#include "generate/carve.hpp"
#include "model/access.hpp"

namespace hedgerow {
namespace {

constexpr int block_side = 64;
constexpr int block_cells = block_side * block_side;
/// In a smaller maze, starting a thread costs more than it saves.
constexpr std::uint64_t min_cells_for_threads = 100'000;

/// A radix sort on the top bits, followed by an insertion sort. Ranks are evenly spread, so the
/// first leaves little for the second to do.
template <int Passes, class Wall>
void sort_by_rank(std::vector<Wall>& walls, std::vector<Wall>& spare) {
  if (walls.size() < 100) {
    std::ranges::sort(walls, {}, &Wall::rank);
    return;
  }
  constexpr int bits = Passes == 2 ? 8 : 10;
  const auto digit = [](const Wall& wall, int pass) {
    return (wall.rank >> (32 - (Passes - pass) * bits)) & ((1U << bits) - 1);
  };
  std::array<std::array<std::uint32_t, 1U << bits>, Passes> starts{};
  for (const Wall& wall : walls) {
    for (int pass = 0; pass < Passes; ++pass) ++starts[pass][digit(wall, pass)];
  }
  spare.resize(walls.size());
  for (int pass = 0; pass < Passes; ++pass) {
    std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), 0U);
    Wall* const sorted = spare.data();
    for (const Wall wall : walls) sorted[starts[pass][digit(wall, pass)]++] = wall;
    walls.swap(spare);
  }
  for (std::size_t i = 1; i < walls.size(); ++i) {
    for (std::size_t at = i; at > 0 && walls[at].rank < walls[at - 1].rank; --at)
      std::swap(walls[at], walls[at - 1]);
  }
}

/// A wall between the regions of two rim cells. `a` and `b` are those cells' rim numbers.
struct RimWall {
  std::uint32_t rank;
  std::uint32_t id;
  std::uint32_t a;
  std::uint32_t b;
};

class BlockKruskal {
 public:
  BlockKruskal(WallOrder order, SquarePassages& passages)
      : size_(passages.north.size()), order_(order), passages_(&passages) {}

  /// Carves one row of blocks, and returns the walls that it leaves undecided.
  std::vector<RimWall> carve_band(int band) {
    for (corner_ = {0, band * block_side}; corner_.x < size_.width; corner_.x += block_side) {
      block_ = {std::min(block_side, size_.width - corner_.x),
                std::min(block_side, size_.height - corner_.y)};
      rank_walls();
      join_first_walls();
      mark_rim();
      sort_by_rank<2>(walls_, spare_);
      carve_block();
    }
    return std::exchange(undecided_, {});
  }

  /// Returns how many rim numbers there are. Each block has one for each position on its four
  /// sides.
  [[nodiscard]] static std::uint32_t rim_number_count(Size size) {
    const Size blocks = blocks_in(size);
    return blocks.area() == 1 ? 0 : 2 * (blocks.height * size.width + blocks.width * size.height);
  }

  [[nodiscard]] static Size blocks_in(Size size) {
    return {(size.width + block_side - 1) / block_side,
            (size.height + block_side - 1) / block_side};
  }

 private:
  using Local = std::uint16_t;
  /// Ranks are signed, because every processor has a vector comparison for signed integers.
  using Rank = std::int32_t;
  static constexpr Rank no_wall = INT32_MAX;
  static constexpr std::uint32_t sign_bit = 1U << 31;
  /// A wall between a cell of the block and its neighbour to the north or west.
  struct Wall {
    std::uint32_t rank;
    Local cell;
    Local neighbour;
  };
  /// A rim cell outweighs any region that has none, so it becomes the leader of its region.
  static constexpr std::uint32_t rim_weight = 2 * block_cells;

  [[nodiscard]] std::uint32_t wall_id(int local, int side) const {
    return 2 * cell_at(size_, corner_ + Point{local % block_side, local / block_side}) + side % 2;
  }

  void rank_walls() {
    const WallOrder order = order_;
    const int width = block_.width;
    for (int row = 0; row < block_.height * block_side; row += block_side) {
      const std::uint32_t first_id = wall_id(row, north);
      for (int x = 0; x < width; ++x) {
        north_[row + x] = static_cast<Rank>(order.rank(first_id + 2 * x) ^ sign_bit);
        west_[row + x] = static_cast<Rank>(order.rank(first_id + 2 * x + 1) ^ sign_bit);
      }
    }
  }

  /// Joins each inner cell through its lowest-ranked wall, and lists the walls that are undecided.
  void join_first_walls() {
    const int used = block_.height * block_side;
    std::iota(leader_.begin(), leader_.begin() + used, 0);
    std::fill_n(min_rank_.begin(), used, no_wall);
    std::fill_n(max_rank_.begin(), used + block_side + 1, no_wall);
    // The width is copied and the ranks are passed by value, so that the compiler vectorises these
    // loops.
    const int width = block_.width;
    const auto higher = [](Rank a, Rank b) { return a < b ? b : a; };
    const auto lower = [](Rank a, Rank b) { return a < b ? a : b; };
    for (int row = block_side; row < used; row += block_side) {
      for (int at = row + 1; at < row + width; ++at)
        max_rank_[at] =
            higher(higher(north_[at], west_[at]), higher(north_[at - 1], west_[at - block_side]));
      if (row + block_side == used) break;
      for (int at = row + 1; at < row + width - 1; ++at)
        min_rank_[at] =
            lower(lower(north_[at], west_[at]), lower(north_[at + block_side], west_[at + 1]));
    }
    walls_.clear();
    for (int y = 0; y < block_.height; ++y) {
      const Word inside = inside_row(block_.width, 0);
      opened_[0][y] = y == 0 ? 0 : decide_row<block_side, 1>(north_, y * block_side, inside);
      opened_[1][y] = decide_row<1, block_side>(west_, y * block_side, inside & ~Word{1});
    }
  }

  /// Decides the north or the west walls of one row, and returns those that open. `Back` is the
  /// offset back to the cell across a wall, and `Along` is the offset to the wall's other post.
  template <int Back, int Along>
  Word decide_row(const std::array<Rank, block_cells>& ranks, int row, Word walls) {
    std::array<std::uint8_t, block_side> decisions{};
    std::array<Local, block_side> followers;
    const int from = Back == 1 ? 1 : 0;
    const int width = block_.width;
    for (int x = from; x < width; ++x) {
      const int at = row + x;
      const Rank rank = ranks[at];
      // One real wall may have the same rank as `no_wall`. It is left undecided.
      const auto is = [rank](Rank other) { return int{rank == other} & int{rank != no_wall}; };
      const int is_mine = is(min_rank_[at]);
      const int is_theirs = is(min_rank_[at - Back]);
      const int is_closed = is(max_rank_[at]) | is(max_rank_[at + Along]);
      decisions[x] = static_cast<std::uint8_t>(is_mine | is_theirs | is_closed << 1);
      // If two cells choose each other, the earlier one becomes the leader.
      leader_[at] = static_cast<Local>(leader_[at] - is_mine * Back);
      followers[x] = static_cast<Local>((is_theirs & ~is_mine) * Back);
    }
    for (int x = from; x < width; ++x) leader_[row + x - Back] += followers[x];
    for (Word rest = match_bytes(decisions.data(), 0) & walls; rest != 0; rest &= rest - 1) {
      const int at = row + std::countr_zero(rest);
      walls_.push_back({static_cast<std::uint32_t>(ranks[at]) ^ sign_bit, static_cast<Local>(at),
                        static_cast<Local>(at - Back)});
    }
    return match_bytes(decisions.data(), 1) & walls;
  }

  void mark_rim() {
    const int used = block_.height * block_side;
    std::fill_n(weight_.begin(), used, 1);
    // A corner cell has two rim numbers. A dummy wall joins them before any real wall is taken.
    const auto number = [&](int local, std::uint32_t own) {
      if (std::exchange(weight_[local], rim_weight) != rim_weight) {
        rim_number_[local] = own;
      } else {
        undecided_.push_back({0, no_cell, rim_number_[local], own});
      }
      return own;
    };
    const auto join = [&](int local, int side, std::uint32_t own, std::uint32_t other) {
      undecided_.push_back(
          {order_.rank(wall_id(local, side)), wall_id(local, side), number(local, own), other});
    };
    const Size blocks = blocks_in(size_);
    const std::uint32_t above = 2 * (corner_.y / block_side * size_.width + corner_.x);
    for (int x = 0; x < block_.width; ++x) {
      const std::uint32_t own = above + 2 * x;
      if (corner_.y > 0) join(x, north, own, own + 1 - 2 * size_.width);
      if (corner_.y + block_.height < size_.height) number(used - block_side + x, own + 1);
    }
    const std::uint32_t beside =
        2 * (blocks.height * size_.width + corner_.x / block_side * size_.height + corner_.y);
    for (int y = 0; y < block_.height; ++y) {
      const std::uint32_t own = beside + 2 * y;
      if (corner_.x > 0) join(y * block_side, west, own, own + 1 - 2 * size_.height);
      if (corner_.x + block_.width < size_.width) number(y * block_side + block_side - 1, own + 1);
    }
  }

  /// Four hops nearly always reach the leader, and they cost less than the mispredicted exit of a
  /// loop.
  Local find(Local cell) {
    const Local parent = leader_[cell];
    const Local next = leader_[parent];
    Local top = leader_[leader_[next]];
    while (leader_[top] != top) top = leader_[top];
    return leader_[cell] = leader_[parent] = leader_[next] = top;
  }

  void carve_block() {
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
      opened_[is_west][wall.cell / block_side] |= Word{apart} << (wall.cell % block_side);
    }
    for (int y = 0; y < block_.height; ++y) {
      passages_->north.row(corner_.y + y)[corner_.x / 64] = opened_[0][y];
      passages_->west.row(corner_.y + y)[corner_.x / 64] = opened_[1][y];
    }
  }

  Size size_;
  WallOrder order_;
  SquarePassages* passages_;
  std::vector<RimWall> undecided_;

  // The state of the current block. The arrays are not initialised, because that would take most of
  // the time for a small maze.
  Point corner_;
  Size block_;
  std::vector<Wall> walls_;
  std::vector<Wall> spare_;
  std::array<Rank, block_cells> north_;
  std::array<Rank, block_cells> west_;
  /// The lowest rank among each cell's walls.
  std::array<Rank, block_cells> min_rank_;
  /// The highest rank at the post on each cell's top left.
  std::array<Rank, block_cells + block_side + 1> max_rank_;
  std::array<Local, block_cells> leader_;
  std::array<std::uint32_t, block_cells> weight_;
  std::array<std::uint32_t, block_cells> rim_number_;
  std::array<std::array<Word, block_side>, 2> opened_;
};

}  // namespace

SquarePassages kruskal_kernel(Size size, Random random) {
  const WallOrder order(random);
  SquarePassages passages = closed_passages(size);
  DisjointSets regions(BlockKruskal::rim_number_count(size));
  std::vector<RimWall> undecided;
  const auto make_worker = [&] {
    return [carver = std::make_unique<BlockKruskal>(order, passages)](std::uint64_t band) {
      return carver->carve_band(static_cast<int>(band));
    };
  };
  const auto gather = [&](const std::vector<RimWall>& walls) {
    for (const RimWall& wall : walls)
      wall.id == no_cell ? void(regions.unite(wall.a, wall.b)) : undecided.push_back(wall);
    return true;
  };
  const unsigned threads = size.area() < min_cells_for_threads ? 1 : usable_threads();
  OrderedWork<std::vector<RimWall>>(BlockKruskal::blocks_in(size).height, threads)
      .run(make_worker, gather);

  std::vector<RimWall> spare;
  sort_by_rank<3>(undecided, spare);
  for (const RimWall& wall : undecided) {
    if (regions.unite(wall.a, wall.b))
      (wall.id % 2 == 0 ? passages.north : passages.west).set(point_of(size, wall.id / 2), true);
  }
  return passages;
}

}  // namespace hedgerow
