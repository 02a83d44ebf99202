#include <numeric>
#include <vector>

#include "generate/rows.hpp"

namespace hedgerow {
namespace {

/// Eller's algorithm. The cells of a row that are already connected form a ring, linked left to
/// right. Connections cannot cross, so x - 1 and x are connected exactly when they are neighbours
/// in a ring, and neither joining nor leaving needs a search or a branch.
class Eller final : public RowCarver {
 public:
  Eller(Size size, Random random) : size_(size), random_(random), next_(size.width) {
    std::iota(next_.begin(), next_.end(), 0U);
    previous_ = next_;
  }

  void carve_row(int y, std::span<Word> north_open, std::span<Word> west_open) override {
    for (std::size_t i = 0; i < north_open.size(); ++i) {
      const Word cells = y == 0 ? 0 : inside_row(size_.width, i);
      north_open[i] = cells & ~succeeding(cells & random_.next(), i, &Eller::leave);
    }
    open_west_at_random(west_open, size_.width, y + 1 == size_.height, random_);
    for (std::size_t i = 0; i < west_open.size(); ++i) {
      west_open[i] = succeeding(west_open[i], i, &Eller::join_west);
    }
  }

 private:
  /// The bits of word `index` for whose cells `attempt` works.
  Word succeeding(Word tries, std::size_t index, bool (Eller::*attempt)(std::uint32_t)) {
    Word done = 0;
    for (; tries != 0; tries &= tries - 1) {
      const int bit = std::countr_zero(tries);
      done |= Word{(this->*attempt)(static_cast<std::uint32_t>(index * 64) + bit)} << bit;
    }
    return done;
  }

  /// Closes x off from the row above, unless it is its ring's last way down.
  bool leave(std::uint32_t x) {
    const std::uint32_t before = previous_[x];
    const std::uint32_t after = next_[x];
    next_[before] = after;
    previous_[after] = before;
    next_[x] = previous_[x] = x;
    return after != x;
  }

  /// Splices the rings of x - 1 and x, unless they are one.
  bool join_west(std::uint32_t x) {
    const std::uint32_t before = previous_[x];
    const std::uint32_t after = next_[x - 1];
    next_[before] = after;
    previous_[after] = before;
    next_[x - 1] = x;
    previous_[x] = x - 1;
    return after != x;
  }

  Size size_;
  Random random_;
  std::vector<std::uint32_t> next_;
  std::vector<std::uint32_t> previous_;
};

}  // namespace

std::unique_ptr<RowCarver> eller_rows(Size size, Random random) {
  return std::make_unique<Eller>(size, random);
}

}  // namespace hedgerow
