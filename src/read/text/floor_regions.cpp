#include "read/text/floor_regions.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/disjoint_sets.hpp"

namespace hedgerow {
namespace {

/// The runs of floor in a row, and the regions that they belong to so far.
struct RowRuns {
  std::vector<int> edges;              ///< Where each run begins and ends, by turns.
  std::vector<std::uint32_t> regions;  ///< By run: the first run of its region.
  std::vector<std::uint64_t> tiles;    ///< By run: those of the region that it is the first of.

  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(edges.size() / 2); }
  [[nodiscard]] int begin(std::uint32_t run) const { return edges[2 * run]; }
  [[nodiscard]] int end(std::uint32_t run) const { return edges[2 * run + 1]; }
};

void find_edges(std::span<const Word> row, std::vector<int>& edges) {
  edges.clear();
  Word carry = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    for (Word changes = row[i] ^ ((row[i] << 1) | carry); changes != 0; changes &= changes - 1)
      edges.push_back(static_cast<int>(i * 64) + std::countr_zero(changes));
    carry = row[i] >> 63;
  }
  if (carry != 0) edges.push_back(static_cast<int>(row.size() * 64));
}

void join(const RowRuns& above, RowRuns& row) {
  // This row's runs come first, so that they name the sets.
  const std::uint32_t count = row.count();
  DisjointSets sets(count + above.count());
  for (std::uint32_t upper = 0, lower = 0; upper < above.count() && lower < count;) {
    if (above.begin(upper) < row.end(lower) && row.begin(lower) < above.end(upper))
      sets.unite(lower, count + above.regions[upper]);
    ++(above.end(upper) < row.end(lower) ? upper : lower);
  }
  row.regions.resize(count);
  row.tiles.assign(count, 0);
  for (std::uint32_t run = 0; run < count; ++run) {
    row.regions[run] = sets.find(run);
    row.tiles[row.regions[run]] += row.end(run) - row.begin(run);
  }
  for (std::uint32_t run = 0; run < above.count(); ++run) {
    if (const std::uint32_t region = sets.find(count + run); region < count)
      row.tiles[region] += above.tiles[run];
  }
}

}  // namespace

FloorRegions measure_regions(const BitRows& floor) {
  FloorRegions found{.tiles = floor.count()};
  Point least{floor.size().width, floor.size().height};
  Point most{};
  RowRuns above;
  RowRuns row;
  for (int y = 0; y < floor.size().height; ++y, std::swap(above, row)) {
    find_edges(floor.row(y), row.edges);
    join(above, row);
    if (row.count() == 0) continue;
    found.largest_tiles = std::max(found.largest_tiles, std::ranges::max(row.tiles));
    least = {std::min(least.x, row.edges.front()), std::min(least.y, y)};
    most = {std::max(most.x, row.edges.back()), y + 1};
    found.span = {most.x - least.x, most.y - least.y};
  }
  return found;
}

}  // namespace hedgerow
