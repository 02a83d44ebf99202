#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/bits.hpp"
#include "model/compass.hpp"
#include "read/text/tile_ends.hpp"

namespace hedgerow {
namespace {

constexpr int min_closed_box_percent = 70;
/// An outline follows the walls, so it is easier to close by chance and must do better.
constexpr int min_closed_outline_percent = 85;
constexpr std::uint64_t max_outlined_tiles = 4'000'000;
constexpr int min_box_side_tiles = 3;
constexpr int min_outline_side_tiles = 7;

struct ReadingOrder {
  bool operator()(Point a, Point b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

std::vector<Opening> group_into_runs(std::set<Point, ReadingOrder> gaps) {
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

}  // namespace

std::optional<Enclosure> Enclosure::of(const Grid& grid) {
  const Size size = grid.size();
  Enclosure enclosure;
  std::vector<Span> rows(size.height);
  for (int y = 0; y < size.height; ++y) {
    const auto row = grid.floor.row(y);
    const auto walls = [&](std::size_t i) { return ~row[i] & inside_row(size.width, i); };
    std::size_t first = 0;
    std::size_t last = row.size() - 1;
    while (first < row.size() && walls(first) == 0) ++first;
    if (first == row.size()) continue;
    while (walls(last) == 0) --last;
    rows[y] = {static_cast<int>(first * 64) + std::countr_zero(walls(first)),
               static_cast<int>(last * 64) + 63 - std::countl_zero(walls(last))};
    enclosure.across_.take(rows[y].first);
    enclosure.across_.take(rows[y].last);
    enclosure.down_.take(y);
  }
  if (enclosure.down_.last < 0) return std::nullopt;
  const int smaller = std::min(enclosure.across_.last - enclosure.across_.first,
                               enclosure.down_.last - enclosure.down_.first) +
                      1;
  if (smaller < min_box_side_tiles) return std::nullopt;

  Enclosure box = enclosure;
  const bool box_is_closed = box.find_openings(grid) >= min_closed_box_percent;
  if (box_is_closed && box.openings_.size() <= 2) return box;
  if (smaller >= min_outline_side_tiles && size.area() <= max_outlined_tiles) {
    enclosure.rows_ = std::move(rows);
    enclosure.columns_.resize(size.width);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        if (!grid.floor.at({x, y})) enclosure.columns_[x].take(y);
      }
    }
    if (enclosure.find_openings(grid) >= min_closed_outline_percent &&
        enclosure.openings_.size() <= 2)
      return enclosure;
  }
  return box_is_closed ? std::optional(box) : std::nullopt;
}

bool Enclosure::holds(Point tile) const {
  if (!across_.holds(tile.x) || !down_.holds(tile.y)) return false;
  return rows_.empty() || rows_[tile.y].holds(tile.x) || columns_[tile.x].holds(tile.y);
}

int Enclosure::find_openings(const Grid& grid) {
  std::uint64_t outline = 0;
  std::vector<Point> gaps;
  for (int y = down_.first; y <= down_.last; ++y) {
    const bool only_ends = rows_.empty() && y != down_.first && y != down_.last;
    for (int x = across_.first; x <= across_.last;
         x += only_ends ? across_.last - across_.first : 1) {
      const Point tile{x, y};
      const auto is_outside = [&](int side) { return !holds(tile + compass[side]); };
      if (!holds(tile) || std::ranges::none_of(search_order, is_outside)) continue;
      ++outline;
      if (grid.floor.at(tile)) gaps.push_back(tile);
    }
  }
  const auto closed =
      static_cast<int>(100 * (outline - gaps.size()) / std::max<std::uint64_t>(outline, 1));
  if (closed >= min_closed_box_percent) openings_ = group_into_runs({gaps.begin(), gaps.end()});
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
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      if (holds({x, y}) || !grid.floor.at({x, y})) continue;
      grid.floor.set({x, y}, false);
      grid.costs.set(grid.cell({x, y}), 1);
      sealed = true;
    }
  }
  return sealed;
}

}  // namespace hedgerow
