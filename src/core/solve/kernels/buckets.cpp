// Dijkstra's algorithm with a bucket for each cost (Dial, 1969). The cost of a step depends only on
// the node that it enters, so the first path found to a node is the best. Two bytes for each node
// are therefore enough.

#include <algorithm>
#include <array>

#include "base/bits.hpp"
#include "model/lattice.hpp"
#include "model/passages.hpp"
#include "solve/kernels/kernels.hpp"

namespace hedgerow {
namespace {

// The low four bits of a node are its open sides. The high byte is its cost until the node is
// found, and then the move that found it.
using Node = std::uint16_t;
constexpr Node undiscovered_node = 16;
constexpr Node goal_node_flag = 32;
constexpr int max_node_cost = 255;

class Buckets {
 public:
  /// Each row has a spare node at its end, and there is a spare row above and below. A grid
  /// is stored with as much padding, so `max_tiles` keeps every index within 32 bits.
  explicit Buckets(Size size)
      : size_(size), pitch_(size.width + 1), nodes_(std::size_t{pitch_} * (size.height + 2) + 1) {
    std::fill_n(nodes_.data(), pitch_, 0);
    std::fill_n(&nodes_[index_of({0, size.height})], pitch_ + 1, 0);
  }

  /// `cost_at(x)` must be at least 1. Returns false if any cost is above `max_node_cost`.
  template <class CostAt>
  bool set_row(int y, const std::uint8_t* low_bytes, CostAt cost_at) {
    Node* const row = &nodes_[index_of({0, y})];
    int highest = highest_;
    for (int x = 0; x < size_.width; ++x) {
      const int cost = cost_at(x);
      highest = std::max(highest, cost);
      row[x] = static_cast<Node>(cost << 8 | low_bytes[x]);
    }
    row[size_.width] = 0;
    highest_ = highest;
    return highest <= max_node_cost;
  }

  /// Calls `reached(index, cost)` for each node in order of cost, until it reaches a goal. Returns
  /// the index of that goal, or `no_cell`.
  template <class Reached>
  Cell run(std::span<const Cell> sources, std::span<const Cell> goals, Reached reached) {
    Node* const nodes = nodes_.data();
    const auto offset = side_offsets(pitch_);
    const std::size_t mask = std::bit_ceil(static_cast<std::size_t>(highest_) + 1) - 1;
    std::vector<std::vector<Cell>> buckets(mask + 1);
    for (const Cell goal : goals) nodes[index_of(point_of(size_, goal))] |= goal_node_flag;
    for (const Cell source : sources) {
      const Cell index = index_of(point_of(size_, source));
      if ((nodes[index] & undiscovered_node) != 0) buckets[0].push_back(index);
      nodes[index] &= ~undiscovered_node;
    }
    std::uint64_t found = buckets[0].size();
    for (std::uint64_t cost = 0, taken = 0; taken < found; ++cost) {
      std::vector<Cell>& bucket = buckets[cost & mask];
      for (const Cell index : bucket) {
        const Node node = nodes[index];
        reached(index, cost);
        if ((node & goal_node_flag) != 0) {
          found_ = found;
          return index;
        }
        // Collects the open sides in the order that searches try them, without a branch for each.
        unsigned ways = 0;
        for (std::size_t i = 0; i < 4; ++i) {
          const int side = search_order[i];
          ways |= (node >> side & nodes[index + offset[side]] >> 4 & 1U) << i;
        }
        for (; ways != 0; ways &= ways - 1) {
          const int side = search_order[std::countr_zero(ways)];
          Node& next = nodes[index + offset[side]];
          buckets[(cost + (next >> 8)) & mask].push_back(index + offset[side]);
          next = static_cast<Node>(side << 8 | (next & 255 & ~undiscovered_node));
          ++found;
        }
      }
      taken += bucket.size();
      bucket.clear();
    }
    found_ = found;
    return no_cell;
  }

  /// Returns a path that starts at `first` on a board `width` wide, with `repeats` moves for each
  /// step between nodes.
  Solution solve(const SearchEnds& ends, Cell first, int width, std::size_t repeats) {
    const Cell goal = run(std::array{ends.start()}, ends.goals(), [](Cell, std::uint64_t) {});
    const std::uint64_t explored = repeats * (found_ - 1) + 1;
    if (goal == no_cell) return {.explored = explored};
    const auto offset = side_offsets(pitch_);
    std::vector<std::uint8_t> moves;
    for (Cell at = goal, start = index_of(point_of(size_, ends.start())); at != start;
         at -= offset[moves.back()]) {
      for (std::size_t i = 0; i < repeats; ++i) moves.push_back(nodes_[at] >> 8);
    }
    return traced_solution(width, first, std::move(moves), explored);
  }

  std::vector<double> distances(std::span<const Cell> sources) {
    std::vector<double> all(nodes_.size(), -1);
    run(sources, {}, [costs = all.data()](Cell index, std::uint64_t cost) {
      costs[index] = static_cast<double>(static_cast<std::int64_t>(cost));
    });
    for (int y = 0; y < size_.height; ++y)
      std::copy_n(&all[index_of({0, y})], size_.width, &all[cell_at(size_, {0, y})]);
    all.resize(size_.area());
    return all;
  }

 private:
  [[nodiscard]] Cell index_of(Point p) const { return (p.y + 1) * pitch_ + p.x; }

  Size size_;
  Cell pitch_;
  Scratch<Node> nodes_;
  int highest_ = 1;
  std::uint64_t found_ = 0;
};

std::optional<Buckets> buckets_for(const Grid& grid) {
  Buckets buckets(grid.size());
  std::vector<std::uint8_t> bytes(64 * Access::stride(grid.floor));
  for (int y = 0; y < grid.size().height; ++y) {
    const auto row = grid.floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i)
      expand_word(row[i], 0, undiscovered_node | 15, &bytes[64 * i]);
    const Cell first = grid.cell({0, y});
    const bool fits =
        first >= grid.costs.bound()
            ? buckets.set_row(y, bytes.data(), [](int) { return 1; })
            : buckets.set_row(y, bytes.data(), [&](int x) { return grid.costs.at(first + x); });
    if (!fits) return std::nullopt;
  }
  return buckets;
}

template <class CostAt>
std::optional<Buckets> buckets_for(const SquarePassages& passages, CostAt cost_at) {
  const Size size = passages.north.size();
  Buckets buckets(size);
  std::vector<std::uint8_t> bytes(size.width + 8);
  for (int y = 0; y < size.height; ++y) {
    write_open_sides(passages, y, bytes.data());
    for (std::uint8_t& sides : bytes) sides |= undiscovered_node;
    if (!buckets.set_row(y, bytes.data(), [&](int x) { return cost_at(Point{x, y}); }))
      return std::nullopt;
  }
  return buckets;
}

std::optional<Buckets> buckets_for(const Maze& maze) {
  if (Access::mesh(maze) != nullptr) return std::nullopt;
  return buckets_for(Access::passages(maze),
                     [&](Point p) { return maze.costs.at(cell_at(maze.layout().size, p)); });
}

bool has_costs_only_on_cells(const Grid& grid) {
  const auto [width, height] = grid.size();
  int others = 1;
  for (int y = 0; y < height && others == 1; ++y) {
    const Cell first = grid.cell({0, y});
    for (int x = 1 - y % 2; x < width; x += 2) others |= grid.costs.at(first + x);
  }
  return others == 1;
}

}  // namespace

std::optional<Solution> bucket_kernel(const Grid& grid, const SearchEnds& ends) {
  auto buckets = buckets_for(grid);
  if (!buckets) return std::nullopt;
  return buckets->solve(ends, ends.start(), grid.size().width, 1);
}

std::optional<Solution> bucket_kernel(const Maze& maze, const SearchEnds& ends) {
  auto buckets = buckets_for(maze);
  if (!buckets) return std::nullopt;
  return buckets->solve(ends, ends.start(), maze.layout().size.width, 1);
}

std::optional<Solution> lattice_bucket_kernel(const Grid& grid, const SearchEnds& ends) {
  const Size cells{grid.size().width / 2, grid.size().height / 2};
  bool are_cells = true;
  const auto cell_of = [&](Cell tile) {
    const Point p = grid.point(tile);
    are_cells = are_cells && p.x % 2 == 1 && p.y % 2 == 1;
    return cell_at(cells, {p.x / 2, p.y / 2});
  };
  Ends in_cells{cell_of(ends.start())};
  for (const Cell goal : ends.goals()) in_cells.goals.push_back(cell_of(goal));
  if (!are_cells || !is_lattice(grid) || !has_costs_only_on_cells(grid)) return std::nullopt;
  // The tile between two cells costs 1.
  auto buckets = buckets_for(lattice_passages(grid, cells),
                             [&](Point p) { return 1 + grid.costs.at(grid.cell(tile_of(p))); });
  if (!buckets) return std::nullopt;
  return buckets->solve(SearchEnds(in_cells), ends.start(), grid.size().width, 2);
}

std::optional<std::vector<double>> distance_kernel(const Grid& grid,
                                                   std::span<const Cell> sources) {
  auto buckets = buckets_for(grid);
  return buckets ? std::optional(buckets->distances(sources)) : std::nullopt;
}

std::optional<std::vector<double>> distance_kernel(const Maze& maze,
                                                   std::span<const Cell> sources) {
  auto buckets = buckets_for(maze);
  return buckets ? std::optional(buckets->distances(sources)) : std::nullopt;
}

}  // namespace hedgerow
