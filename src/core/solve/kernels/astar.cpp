// A* on tiles, to one goal. The loop has no division, and each tile has a single word of state.

#include <bit>

#include "base/paged_array.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

/// These limits on width plus height keep the remaining weight within 32 bits, and a coordinate
/// within 16.
constexpr int max_span_tiles = 60'000;
constexpr int max_diagonal_span_tiles = 6000;

template <bool Diagonal>
Solution search(const Grid& grid, const SearchEnds& ends, const StepTable& allowed) {
  constexpr Weight unit = Diagonal ? straight_weight : 1;
  constexpr auto& all_steps = tile_steps<Diagonal>;
  const Point start = grid.point(ends.start());
  const Point goal = grid.point(ends.goals().front());
  const Weight max_weight = ends.max_weight(unit);
  // Entries sort as in search_astar(): by estimate, then by remaining weight, then by id.
  const auto entry_for = [&](Point p, Weight so_far) {
    const Weight to_go = Diagonal ? open_weight(p, goal, true) : open_steps(p, goal, false);
    return EstimateHeap::Entry{so_far + to_go,
                               to_go << 32 | static_cast<Cell>(p.y) << 16 | static_cast<Cell>(p.x)};
  };
  // A tile's state is its weight, above three bits for the move that found it. Tiles that are one
  // step outside the grid can be read too.
  const std::size_t width = grid.size().width;
  const auto index_of = [&](Point p) { return (p.y + 1) * width + (p.x + 1); };
  PagedArray<Weight> states(index_of({2, grid.size().height + 1}), unreached);
  const auto weight_at = [&](Point p) { return states[index_of(p)] >> 3; };

  states.set(index_of(start), 0);
  std::uint64_t explored = 1;
  EstimateHeap waiting;
  for (waiting.add(entry_for(start, 0));;) {
    const auto taken = waiting.take();
    if (!taken) return {.explored = explored};
    const Point p{static_cast<int>(taken->rest & 0xFFFF),
                  static_cast<int>(taken->rest >> 16 & 0xFFFF)};
    const Weight so_far = taken->estimate - (taken->rest >> 32);
    if (so_far > weight_at(p)) continue;
    if (p == goal) break;
    if (explored > ends.max_explored) return {.explored = explored};
    // This finds, with no branch, the steps that would be an improvement at a cost of 1.
    unsigned steps = 0;
    for (int i = 0; i < (Diagonal ? 8 : 4); ++i)
      steps |= (so_far + all_steps[i].length < weight_at(p + all_steps[i].offset) ? 1U : 0U) << i;
    for (steps &= allowed[floor_around(grid.floor, p)]; steps != 0; steps &= steps - 1) {
      const auto [offset, direction, length] = all_steps[std::countr_zero(steps)];
      const Point to = p + offset;
      const Weight total = so_far + length * grid.costs.at(grid.cell(to));
      const EstimateHeap::Entry entry = entry_for(to, total);
      if (total >= weight_at(to) || entry.estimate > max_weight) continue;
      explored += states[index_of(to)] == unreached ? 1 : 0;
      states.set(index_of(to), total << 3 | static_cast<Weight>(direction));
      waiting.add(entry);
    }
  }

  std::vector<std::uint8_t> moves;
  moves.reserve(2 * std::size_t{open_steps(start, goal, false)});
  for (Point at = goal; at != start; at = at - compass[moves.back()])
    moves.push_back(states[index_of(at)] & 7);
  return traced_solution(grid.size().width, ends.start(), std::move(moves), explored);
}

}  // namespace

std::optional<Solution> astar_kernel(const Grid& grid, const SearchEnds& ends,
                                     const SolveOptions& options) {
  if (ends.goals().size() != 1 || options.unit_size != 1) return std::nullopt;
  if (auto solution = short_astar_kernel(grid, ends, options)) return solution;
  const int max_span = options.diagonal ? max_diagonal_span_tiles : max_span_tiles;
  if (grid.size().width + grid.size().height > max_span) return std::nullopt;
  return options.diagonal ? search<true>(grid, ends, step_table(options))
                          : search<false>(grid, ends, step_table(options));
}

}  // namespace hedgerow
