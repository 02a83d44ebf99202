// A* for a search that stays inside a small window, as most of a game's searches do. Such a search
// spends its time on branches that cannot be predicted, so this has an unsorted list in place of a
// heap, and does the same work for every neighbour.

#include <algorithm>
#include <array>

#include "solve/kernels/kernels.hpp"

namespace hedgerow {
namespace {

constexpr int window_side = 32;
constexpr int window_tiles = window_side * window_side;
constexpr std::size_t max_waiting = 80;

// An entry is one word. It sorts as in search_astar(): by estimate, by remaining weight, and by id.
constexpr int tile_bits = 10;
constexpr int to_go_bits = 25;
constexpr int estimate_bits = 64 - to_go_bits - tile_bits;

constexpr int to_go_index(Point from_goal) {
  return (from_goal.y + window_side) * 2 * window_side + from_goal.x + window_side;
}

template <bool Diagonal>
constexpr auto weights_to_go = [] {
  std::array<std::uint32_t, 4 * window_tiles> weights{};
  for (int y = -window_side; y < window_side; ++y) {
    for (int x = -window_side; x < window_side; ++x)
      weights[to_go_index({x, y})] =
          Diagonal ? open_weight({x, y}, {}, true) : open_steps({x, y}, {}, false);
  }
  return weights;
}();

template <bool Diagonal>
std::optional<Solution> search_window(const Grid& grid, const SearchEnds& ends,
                                      const StepTable& allowed) {
  const Point start = grid.point(ends.start());
  const Point goal = grid.point(ends.goals().front());
  if (open_steps(start, goal, true) > window_side / 2) return std::nullopt;
  const Point corner{(start.x + goal.x - window_side) / 2, (start.y + goal.y - window_side) / 2};
  const auto index_of = [&](Point p) { return (p.y - corner.y) * window_side + (p.x - corner.x); };
  const auto to_go = [&](Point p) { return &weights_to_go<Diagonal>[to_go_index(p - goal)]; };
  const auto entry_for = [](Weight so_far, Weight remaining, int index) {
    return ((so_far + remaining) << to_go_bits | remaining) << tile_bits | index;
  };

  // A tile's state is its weight, above three bits for the move that found it.
  std::array<std::uint32_t, window_tiles> states;
  states.fill(UINT32_MAX);
  states[index_of(start)] = 0;
  std::array<Word, max_waiting + 8> waiting;
  waiting[0] = entry_for(0, *to_go(start), index_of(start));
  std::uint64_t explored = 1;
  for (std::size_t count = 1;;) {
    if (count == 0) return Solution{.explored = explored};
    // Each entry but the smallest moves down into the place before it.
    Word best = waiting[0];
    for (std::size_t i = 1; i < count; ++i) {
      const Word smaller = std::min(best, waiting[i]);
      waiting[i - 1] = best ^ waiting[i] ^ smaller;
      best = smaller;
    }
    --count;
    const auto index = static_cast<int>(best % window_tiles);
    const Point within{index % window_side, index / window_side};
    const Point p = corner + within;
    const Weight so_far = (best >> (tile_bits + to_go_bits)) - *to_go(p);
    if (so_far > states[index] >> 3) continue;
    if (p == goal) break;
    if (count > max_waiting ||
        !Size{window_side - 2, window_side - 2}.contains(within - Point{1, 1}))
      return std::nullopt;

    const unsigned steps = allowed[floor_around(grid.floor, p)];
    std::array<Word, Diagonal ? 8 : 4> entries{};
    unsigned improved = 0;
    Weight heaviest = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const auto [offset, direction, length] = tile_steps<Diagonal>[i];
      const int next = index + offset.y * window_side + offset.x;
      const Weight total = so_far + length * grid.costs.at(grid.cell(p + offset));
      const std::uint32_t state = states[next];
      const std::uint32_t is_better = steps >> i & (total < state >> 3 ? 1U : 0U);
      explored += is_better & (state == UINT32_MAX ? 1U : 0U);
      states[next] ^=
          (state ^ static_cast<std::uint32_t>(total << 3 | direction)) & (0 - is_better);
      entries[i] = entry_for(total, to_go(p)[offset.y * 2 * window_side + offset.x], next);
      improved |= is_better << i;
      heaviest |= total;
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
      waiting[count] = entries[i];
      count += improved >> i & 1U;
    }
    if (heaviest >> (estimate_bits - 1) != 0) return std::nullopt;
  }

  std::vector<std::uint8_t> moves;
  moves.reserve(window_side);
  for (Point at = goal; at != start; at = at - compass[moves.back()])
    moves.push_back(states[index_of(at)] & 7);
  return traced_solution(grid.size().width, ends.start(), std::move(moves), explored);
}

}  // namespace

std::optional<Solution> short_astar_kernel(const Grid& grid, const SearchEnds& ends,
                                           const SolveOptions& options) {
  if (options.max_cost) return std::nullopt;
  return options.diagonal ? search_window<true>(grid, ends, step_table(options))
                          : search_window<false>(grid, ends, step_table(options));
}

}  // namespace hedgerow
