#include <algorithm>

#include "generate/rows.hpp"

namespace hedgerow {

/// The sidewinder algorithm cuts each row into runs at random, and opens one random cell of each
/// run to the north.
RowCarver sidewinder_rows(Size size, Random random) {
  return {[=](int y, std::span<Word> north_open, std::span<Word> west_open) mutable {
    open_west_at_random(west_open, size.width, y == 0, random);
    std::ranges::fill(north_open, 0);
    if (y == 0) return;

    Random local = random;  // The compiler knows that the stores cannot change this copy.
    std::uint32_t run_start = 0;
    for (std::size_t i = 0; i < west_open.size(); ++i) {
      // A run ends before each closed wall, including the outer wall at x = width.
      Word run_ends = ~west_open[i] & inside_row(size.width + 1, i) & ~Word{i == 0};
      const auto base = static_cast<std::uint32_t>(i * 64);
      const auto choose_in_run = [&] {
        const std::uint32_t run_end = base + std::countr_zero(run_ends);
        const std::uint32_t x = run_start + local.below(run_end - run_start);
        run_start = run_end;
        run_ends &= run_ends - 1;
        return x;
      };
      if (run_ends == 0) continue;
      // Only the first run can begin in an earlier word. The others are collected in a register.
      const std::uint32_t first = choose_in_run();
      Word chosen = 0;
      while (run_ends != 0) chosen |= Word{1} << (choose_in_run() % 64);
      north_open[i] = chosen;
      north_open[first / 64] |= Word{1} << (first % 64);
    }
    random = local;
  }};
}

}  // namespace hedgerow
