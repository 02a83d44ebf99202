#include <algorithm>

#include "generate/rows.hpp"

namespace hedgerow {
namespace {

/// The sidewinder algorithm cuts each row into runs at random, and opens one random cell of each
/// run to the north.
class Sidewinder final : public RowCarver {
 public:
  Sidewinder(int width, Random random) : width_(width), random_(random) {}

  void carve_row(int y, std::span<Word> north_open, std::span<Word> west_open) override {
    open_west_at_random(west_open, width_, y == 0, random_);
    std::ranges::fill(north_open, 0);
    if (y == 0) return;

    Random random = random_;
    std::uint32_t run_start = 0;
    for (std::size_t i = 0; i < west_open.size(); ++i) {
      // A run ends before each closed wall, including the outer wall at x = width.
      Word run_ends = ~west_open[i] & inside_row(width_ + 1, i) & ~Word{i == 0};
      const auto base = static_cast<std::uint32_t>(i * 64);
      const auto choose_in_run = [&] {
        const std::uint32_t run_end = base + std::countr_zero(run_ends);
        const std::uint32_t x = run_start + random.below(run_end - run_start);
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
    random_ = random;
  }

 private:
  int width_;
  Random random_;
};

}  // namespace

std::unique_ptr<RowCarver> sidewinder_rows(Size size, Random random) {
  return std::make_unique<Sidewinder>(size.width, random);
}

}  // namespace hedgerow
