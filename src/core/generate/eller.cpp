#include <numeric>
#include <vector>

#include "generate/rows.hpp"

namespace hedgerow {
namespace {

/// Eller's algorithm. The cells of a row that are already connected form a circular list, linked
/// from left to right. Connections cannot cross, so x - 1 and x are connected exactly when they are
/// neighbours in a list. Joining or leaving a list therefore needs no search and no branch.
class Eller {
 public:
  Eller(Size size, Random random) : size_(size), random_(random), next_(size.width) {
    std::iota(next_.begin(), next_.end(), 0U);
    previous_ = next_;
  }

  void carve_row(int y, std::span<Word> north_open, std::span<Word> west_open) {
    for (std::size_t i = 0; i < north_open.size(); ++i) {
      const Word cells = y == 0 ? 0 : inside_row(size_.width, i);
      north_open[i] = cells & ~try_each(cells & random_.next(), i, &Eller::leave);
    }
    open_west_at_random(west_open, size_.width, y + 1 == size_.height, random_);
    for (std::size_t i = 0; i < west_open.size(); ++i) {
      west_open[i] = try_each(west_open[i], i, &Eller::join_west);
    }
  }

 private:
  /// Calls `attempt` for each cell in `tries`, which is word `index` of a row. Returns the bits of
  /// the cells for which it succeeded.
  Word try_each(Word tries, std::size_t index, bool (Eller::*attempt)(std::uint32_t)) {
    Word done = 0;
    for (; tries != 0; tries &= tries - 1) {
      const int bit = std::countr_zero(tries);
      done |= Word{(this->*attempt)(static_cast<std::uint32_t>(index * 64) + bit)} << bit;
    }
    return done;
  }

  /// Disconnects x from the row above. Fails if x is the last cell of its list.
  bool leave(std::uint32_t x) {
    const std::uint32_t before = previous_[x];
    const std::uint32_t after = next_[x];
    next_[before] = after;
    previous_[after] = before;
    next_[x] = previous_[x] = x;
    return after != x;
  }

  /// Splices the lists of x - 1 and x. Fails if they are the same list.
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

RowCarver eller_rows(Size size, Random random) {
  return {std::bind_front(&Eller::carve_row, Eller(size, random))};
}

}  // namespace hedgerow
