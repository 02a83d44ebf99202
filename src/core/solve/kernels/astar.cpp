// A* on tiles, to one goal. A border of wall replaces bounds checks, and the loop has no division.

#include <algorithm>
#include <array>
#include <bit>

#include "base/bits.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

/// These limits on width plus height keep the remaining weight within 32 bits, and a coordinate
/// within 16.
constexpr int max_span_tiles = 60'000;
constexpr int max_diagonal_span_tiles = 6000;

// Each tile has one byte, which is 0 for a wall. The bits above these flags hold the move that
// found the tile.
constexpr std::uint8_t is_floor = 1;
constexpr std::uint8_t is_found = 2;

/// Maps the set of floor tiles among a tile's eight neighbours to the set of allowed steps.
using StepTable = std::array<std::uint8_t, 256>;

constexpr StepTable steps_with(CutCorners cut) {
  StepTable table{};
  for (unsigned floor = 0; floor < table.size(); ++floor) {
    unsigned steps = floor;
    for (unsigned corner = 0; corner < 4; ++corner) {
      const unsigned walls = 2 - (floor >> corner & 1U) - (floor >> (corner + 1) % 4 & 1U);
      if (walls > static_cast<unsigned>(cut)) steps &= ~(16U << corner);
    }
    table[floor] = static_cast<std::uint8_t>(steps);
  }
  return table;
}

constexpr std::array step_tables{steps_with(CutCorners::never), steps_with(CutCorners::one),
                                 steps_with(CutCorners::always)};

template <bool Diagonal>
Solution search(const Grid& grid, Point start, Point goal, const StepTable& allowed) {
  constexpr int directions = Diagonal ? 8 : 4;
  constexpr Weight unit = Diagonal ? straight_weight : 1;
  const auto [width, height] = grid.size();
  const int pitch = width + 1;
  const std::size_t count = static_cast<std::size_t>(pitch) * (height + 2) + 130;
  Scratch<std::uint8_t> storage(count);
  Scratch<Weight> weights(count);
  storage[0] = 0;
  std::uint8_t* const tiles = storage.data() + pitch + 1;
  Weight* const weight = weights.data() + pitch + 1;
  for (int y = -1; y <= height; ++y) {
    const auto row = grid.floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i)
      expand_word(row[i], 0, is_floor, tiles + y * pitch + i * 64);
  }
  std::array<int, 8> offset{};
  for (int direction = 0; direction < 8; ++direction)
    offset[direction] = compass[direction].y * pitch + compass[direction].x;
  // Entries sort as in search_astar(): by estimate, then by remaining weight, then by id.
  const auto entry_for = [&](Point p, Weight so_far) {
    const Weight to_go = Diagonal ? open_weight(p, goal, true) : open_steps(p, goal, false);
    return EstimateHeap::Entry{so_far + to_go,
                               to_go << 32 | static_cast<Cell>(p.y) << 16 | static_cast<Cell>(p.x)};
  };

  Solution solution{.explored = 1};
  EstimateHeap waiting;
  const int first = start.y * pitch + start.x;
  tiles[first] |= is_found;
  weight[first] = 0;
  for (waiting.add(entry_for(start, 0));;) {
    const auto taken = waiting.take();
    if (!taken) return solution;
    const EstimateHeap::Entry entry = *taken;
    const Point p{static_cast<int>(entry.rest & 0xFFFF),
                  static_cast<int>(entry.rest >> 16 & 0xFFFF)};
    const int at = p.y * pitch + p.x;
    const Weight so_far = entry.estimate - (entry.rest >> 32);
    if (so_far > weight[at]) continue;
    if (p == goal) break;
    unsigned floor = 0;
    for (int direction = 0; direction < directions; ++direction)
      floor |= (tiles[at + offset[direction]] & 1U) << direction;
    for (unsigned steps = allowed[floor]; steps != 0; steps &= steps - 1) {
      const int direction = std::countr_zero(steps);
      const int next = at + offset[direction];
      const Point to = p + compass[direction];
      const Weight total =
          so_far + (direction < 4 ? unit : diagonal_weight) * grid.costs.at(to.y * width + to.x);
      const bool is_new = (tiles[next] & is_found) == 0;
      if (!is_new && total >= weight[next]) continue;
      solution.explored += is_new ? 1 : 0;
      tiles[next] = static_cast<std::uint8_t>(direction << 2 | is_found | is_floor);
      weight[next] = total;
      waiting.add(entry_for(to, total));
    }
  }

  std::vector<std::uint8_t> moves;
  for (int at = goal.y * pitch + goal.x; at != first; at -= offset[moves.back()])
    moves.push_back(tiles[at] >> 2);
  std::ranges::reverse(moves);
  solution.outcome = Solution::Outcome::solved;
  solution.path = Access::path(width, grid.cell(start), std::move(moves));
  return solution;
}

}  // namespace

std::optional<Solution> astar_kernel(const Grid& grid, const SearchEnds& ends,
                                     const SolveOptions& options) {
  const int max_span = options.diagonal ? max_diagonal_span_tiles : max_span_tiles;
  if (ends.goals().size() != 1 || grid.size().width + grid.size().height > max_span)
    return std::nullopt;
  const StepTable& allowed = step_tables[static_cast<std::size_t>(options.cut_corners)];
  const Point start = grid.point(ends.start());
  const Point goal = grid.point(ends.goals().front());
  return options.diagonal ? search<true>(grid, start, goal, allowed)
                          : search<false>(grid, start, goal, allowed);
}

}  // namespace hedgerow
