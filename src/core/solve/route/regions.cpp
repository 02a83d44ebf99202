#include "solve/route/regions.hpp"

#include "base/disjoint_sets.hpp"

namespace hedgerow {
namespace {

/// The first bit of each run of set ones in word `index` of a row.
Word run_starts(std::span<const Word> row, std::size_t index) {
  return row[index] & ~(row[index] << 1 | (index > 0 ? row[index - 1] >> 63 : 0));
}

BitRows run_starts(const BitRows& floor) {
  BitRows starts(floor.size());
  for (int y = 0; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < floor.row(y).size(); ++i)
      starts.row(y)[i] = run_starts(floor.row(y), i);
  }
  return starts;
}

}  // namespace

Regions::Regions(const BitRows& floor) : starts_(run_starts(floor)), region_(starts_.count()) {
  DisjointSets runs(starts_.count());
  std::vector<Word> both(floor.row(0).size());
  std::vector<Word> firsts(both.size());
  for (int y = 1; y < floor.size().height; ++y) {
    for (std::size_t i = 0; i < both.size(); ++i) {
      both[i] = floor.row(y)[i] & floor.row(y - 1)[i];
      firsts[i] = run_starts(both, i);
    }
    for_each_bit(firsts, [&](int x) { runs.unite(run_at({x, y}), run_at({x, y - 1})); });
  }
  for (std::uint32_t run = 0; run < region_.size(); ++run) region_[run] = runs.find(run);
}

}  // namespace hedgerow
