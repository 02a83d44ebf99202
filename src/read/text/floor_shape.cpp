#include "read/text/floor_shape.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/bits.hpp"
#include "base/disjoint_sets.hpp"
#include "model/compass.hpp"

namespace hedgerow {
namespace {

constexpr double min_closed_wall_share = 0.85;
constexpr int min_side_within_a_margin = 9;
constexpr std::uint64_t max_openings_within_a_margin = 2;
constexpr int min_closed_box_percent = 70;
/// An outline follows the walls, so it is more often closed by chance and needs a higher threshold.
constexpr int min_closed_outline_percent = 85;
constexpr std::uint64_t max_outlined_tiles = 4'000'000;
constexpr int min_box_side_tiles = 3;
constexpr int min_outline_side_tiles = 7;

struct ReadingOrder {
  bool operator()(Point a, Point b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

std::vector<Opening> group_into_openings(std::set<Point, ReadingOrder> gaps) {
  std::vector<Opening> runs;
  while (!gaps.empty()) {
    Opening run{gaps.extract(gaps.begin()).value()};
    for (std::size_t i = 0; i < run.size(); ++i) {
      for (int side = 0; side < 4; ++side) {
        if (gaps.erase(run[i] + compass[side]) != 0) run.push_back(run[i] + compass[side]);
      }
    }
    std::ranges::sort(run, ReadingOrder{});
    runs.push_back(std::move(run));
  }
  return runs;
}

/// The runs of floor in a row, and the regions that they belong to so far.
struct RowRuns {
  std::vector<int> edges;              ///< The begin and the end of each run, alternately.
  std::vector<std::uint32_t> regions;  ///< For each run, the first run of its region.
  std::vector<std::uint64_t> tiles;    ///< For the first run of each region, the region's size.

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
  // This row's runs get the lowest numbers, so that they become the sets' representatives.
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

BitRows walls_of(BitRows floor) {
  for (int y = 0; y < floor.size().height; ++y) {
    const auto row = floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i] = ~row[i] & inside_row(floor.size().width, i);
  }
  return floor;
}

TileBox wall_box(const BitRows& floor) {
  TileBox box;
  for (int y = 0; y < floor.size().height; ++y) {
    const auto row = floor.row(y);
    const auto walls = [&](std::size_t i) { return ~row[i] & inside_row(floor.size().width, i); };
    std::size_t first = 0;
    std::size_t last = row.size() - 1;
    while (first < row.size() && walls(first) == 0) ++first;
    if (first == row.size()) continue;
    while (walls(last) == 0) --last;
    box.include({static_cast<int>(first * 64) + std::countr_zero(walls(first)), y});
    box.include({static_cast<int>(last * 64) + 63 - std::countl_zero(walls(last)), y});
  }
  return box;
}

Perimeter perimeter_of(const BitRows& floor, TileBox box) {
  Perimeter perimeter;
  for (int y = box.first.y; y <= box.last.y; ++y) {
    const int step =
        y == box.first.y || y == box.last.y ? 1 : std::max(box.last.x - box.first.x, 1);
    for (int x = box.first.x; x <= box.last.x; x += step) {
      ++perimeter.tiles;
      perimeter.floor += floor.at({x, y}) ? 1 : 0;
    }
  }
  return perimeter;
}

double border_wall_share(const BitRows& floor) {
  const auto [width, height] = floor.size();
  const Perimeter border = perimeter_of(floor, {{0, 0}, {width - 1, height - 1}});
  return static_cast<double>(border.tiles - border.floor) /
         static_cast<double>(std::max<std::uint64_t>(border.tiles, 1));
}

bool is_closed(double border_wall_share) { return border_wall_share >= min_closed_wall_share; }

bool is_closed_within_a_margin(const BitRows& floor) {
  const auto [width, height] = floor.size();
  for (int inset = 0; std::min(width, height) - 2 * inset >= min_side_within_a_margin; ++inset) {
    const Perimeter ring =
        perimeter_of(floor, {{inset, inset}, {width - 1 - inset, height - 1 - inset}});
    if (ring.floor < ring.tiles) return inset > 0 && ring.floor <= max_openings_within_a_margin;
  }
  return false;
}

bool has_doubled_columns(const BitRows& bits, std::size_t max_words) {
  for (int y = 0; y < bits.size().height; ++y) {
    const auto row = bits.row(y);
    for (const Word word : row.first(std::min(row.size(), max_words))) {
      if (((word ^ (word >> 1)) & even_bits) != 0) return false;
    }
  }
  return true;
}

FloorRegions measure_regions(const BitRows& floor) {
  FloorRegions found{.tiles = floor.count()};
  TileBox box;
  RowRuns above;
  RowRuns row;
  for (int y = 0; y < floor.size().height; ++y, std::swap(above, row)) {
    find_edges(floor.row(y), row.edges);
    join(above, row);
    if (row.count() == 0) continue;
    found.largest_tiles = std::max(found.largest_tiles, std::ranges::max(row.tiles));
    box.include({row.edges.front(), y});
    box.include({row.edges.back() - 1, y});
  }
  found.span = box.size();
  return found;
}

std::optional<Enclosure> Enclosure::of(const Grid& grid) {
  const Size size = grid.size();
  Enclosure enclosure;
  enclosure.box_ = wall_box(grid.floor);
  const int smaller = std::min(enclosure.size().width, enclosure.size().height);
  if (smaller < min_box_side_tiles) return std::nullopt;

  Enclosure box = enclosure;
  const bool box_is_closed = box.find_openings(grid) >= min_closed_box_percent;
  if (box_is_closed && box.openings_.size() <= 2) return box;
  if (smaller >= min_outline_side_tiles && size.area() <= max_outlined_tiles) {
    enclosure.rows_.resize(size.height);
    enclosure.columns_.resize(size.width);
    for_each_point(size, [&](Point tile) {
      if (grid.floor.at(tile)) return;
      enclosure.rows_[tile.y].include(tile);
      enclosure.columns_[tile.x].include(tile);
    });
    if (enclosure.find_openings(grid) >= min_closed_outline_percent &&
        enclosure.openings_.size() <= 2)
      return enclosure;
  }
  return box_is_closed ? std::optional(box) : std::nullopt;
}

bool Enclosure::holds(Point tile) const {
  if (!box_.contains(tile)) return false;
  return rows_.empty() || rows_[tile.y].contains(tile) || columns_[tile.x].contains(tile);
}

int Enclosure::find_openings(const Grid& grid) {
  std::uint64_t outline = 0;
  std::vector<Point> gaps;
  for (int y = box_.first.y; y <= box_.last.y; ++y) {
    const bool only_ends = rows_.empty() && y != box_.first.y && y != box_.last.y;
    for (int x = box_.first.x; x <= box_.last.x; x += only_ends ? box_.last.x - box_.first.x : 1) {
      const Point tile{x, y};
      const auto is_outside = [&](int side) { return !holds(tile + compass[side]); };
      if (!holds(tile) || std::ranges::none_of(search_order, is_outside)) continue;
      ++outline;
      if (grid.floor.at(tile)) gaps.push_back(tile);
    }
  }
  const auto closed =
      static_cast<int>(100 * (outline - gaps.size()) / std::max<std::uint64_t>(outline, 1));
  if (closed >= min_closed_box_percent) openings_ = group_into_openings({gaps.begin(), gaps.end()});
  return closed;
}

std::optional<Point> Enclosure::nearest_opening(Point tile) const {
  const auto steps = [&](Point p) { return std::abs(p.x - tile.x) + std::abs(p.y - tile.y); };
  std::optional<Point> nearest;
  for (const Opening& opening : openings_) {
    const Point best = std::ranges::min(opening, {}, steps);
    if (!nearest || steps(best) < steps(*nearest)) nearest = best;
  }
  return nearest;
}

bool Enclosure::seal(Grid& grid) const {
  const Size size = grid.size();
  if (rows_.empty() && holds({0, 0}) && holds({size.width - 1, size.height - 1})) return false;
  bool sealed = false;
  for_each_point(size, [&](Point tile) {
    if (holds(tile) || !grid.floor.at(tile)) return;
    grid.floor.set(tile, false);
    grid.costs.set(grid.cell(tile), 1);
    sealed = true;
  });
  return sealed;
}

}  // namespace hedgerow
