#include "board.hpp"

#include <algorithm>
#include <cmath>

#include "draw/drawing.hpp"
#include "draw/paper_layout.hpp"
#include "jobs/boards.hpp"

namespace hedgerow::web {
namespace {

constexpr double reach = 120;

Location in_drawing(Vec at, int floor = 0) {
  return {at.x * grains_per_cell, at.y * grains_per_cell, floor};
}

std::vector<DisplayPlaces::Side> sides_of(const PaperLayout& paper, Cell cell) {
  std::vector<DisplayPlaces::Side> lines(paper.sides(cell));
  for (int side = 0; side < paper.sides(cell); ++side) {
    const Edge edge = paper.edge(cell, side);
    std::vector<Vec> points = paper.line(edge);
    if (paper.is_arc(edge)) points = {points.front(), paper.port(cell, side), points.back()};
    for (const Vec point : points) lines[side].push_back(in_drawing(point));
  }
  return lines;
}

DisplayPlaces display_places(const Puzzle& puzzle) {
  DisplayPlaces places{{}, grains_per_cell};
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) {
    const PaperLayout paper(*maze);
    places.narrowest *= paper.narrowest();
    for (Cell cell = 0; cell < maze->id_count(); ++cell)
      places.centers.push_back(in_drawing(paper.center(cell), paper.floor_of(cell)));
    places.sides = [paper](Cell cell) { return sides_of(paper, cell); };
  } else {
    const Grid& grid = std::get<Grid>(puzzle.board);
    for (Cell tile = 0; tile < grid.size().area(); ++tile)
      places.centers.push_back(in_drawing(tile_center(grid.point(tile))));
  }
  return places;
}

}  // namespace

double distance(Location a, Location b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

Board::Board(Puzzle puzzle) : puzzle_(std::move(puzzle)), places_(display_places(puzzle_)) {
  for (Cell cell = 0; cell < places_.centers.size(); ++cell) {
    if (is_grid() || can_stand_on(puzzle_, cell))
      buckets_[bucket_of(places_.centers[cell])].push_back(cell);
  }
}

Board::Bucket Board::bucket_of(Location place) {
  constexpr double side = 2 * reach;
  return {static_cast<int>(std::floor(place.x / side)),
          static_cast<int>(std::floor(place.y / side))};
}

std::vector<Cell> Board::cells_near(Location place) const {
  const auto gap = [&](Cell cell) { return distance(places_.centers[cell], place); };
  const auto [left, top] = bucket_of({place.x - reach, place.y - reach});
  std::vector<Cell> near;
  for (int i = 0; i < 4; ++i) {
    if (const auto bucket = buckets_.find({left + i % 2, top + i / 2}); bucket != buckets_.end())
      near.insert(near.end(), bucket->second.begin(), bucket->second.end());
  }
  std::erase_if(near, [&](Cell cell) { return gap(cell) > reach; });
  std::ranges::sort(near, {}, gap);
  return near;
}

Cell Board::cell_near(Location place) const {
  const std::vector<Cell> near = cells_near(place);
  return near.empty() ? no_cell : near.front();
}

std::vector<Cell> Board::short_way(Cell from, Location to, int max_steps) const {
  const Cell target = cell_near(to);
  std::map<Cell, Cell> before{{from, from}};
  std::vector<Cell> ring{from};
  for (int step = 0; step < max_steps && !before.contains(target); ++step) {
    for (const Cell cell : std::exchange(ring, {})) {
      for (const Cell next : neighbors_of(puzzle(), cell, true)) {
        if (before.emplace(next, cell).second) ring.push_back(next);
      }
    }
  }
  std::vector<Cell> way;
  for (Cell cell = target; before.contains(cell) && cell != from; cell = before[cell])
    way.insert(way.begin(), cell);
  return way;
}

Cell Board::onward(Cell before, Cell cell) const {
  std::vector<Cell> ways = neighbors_of(puzzle(), cell, true);
  std::erase(ways, before);
  if (ways.size() == 1) return ways.front();
  // A way is straight if cutting its corner would save almost nothing.
  constexpr double min_straightness = 0.96;
  const auto gap = [&](Cell a, Cell b) { return distance(places_.centers[a], places_.centers[b]); };
  const auto straight = std::ranges::find_if(ways, [&](Cell next) {
    return places_.centers[next].floor == places_.centers[cell].floor &&
           gap(before, next) >= min_straightness * (gap(before, cell) + gap(cell, next));
  });
  return straight != ways.end() ? *straight : no_cell;
}

std::vector<Cell> Board::corridor_way(Cell from, Location to) const {
  const Cell target = cell_near(to);
  std::vector<Cell> shortest;
  for (const Cell first : neighbors_of(puzzle(), from, true)) {
    std::vector<Cell> way{from, first};
    // The limit on the length ends a walk around a loop.
    while (way.back() != target && way.back() != no_cell && way.size() <= places_.centers.size())
      way.push_back(onward(way[way.size() - 2], way.back()));
    const bool arrives = way.back() == target && target != no_cell && target != from;
    if (arrives && (shortest.empty() || way.size() <= shortest.size()))
      shortest.assign(way.begin() + 1, way.end());
  }
  return shortest;
}

BitRows Board::silhouette() const {
  constexpr double max_pixels_across = 500;
  constexpr double cell_radius = 75;
  Location corner;
  for (const Location center : places_.centers) {
    if (center.floor == 0)
      corner = {std::max(corner.x, center.x + reach), std::max(corner.y, center.y + reach)};
  }
  const double pixel = std::max(corner.x, corner.y) / max_pixels_across;
  BitRows covered({static_cast<int>(corner.x / pixel) + 1, static_cast<int>(corner.y / pixel) + 1});
  for (Cell i = 0; i < covered.size().area(); ++i) {
    const Point p = point_of(covered.size(), i);
    const Location place{p.x * pixel, p.y * pixel};
    const Cell cell = cell_near(place);
    covered.set(p, cell != no_cell && distance(places_.centers[cell], place) < cell_radius);
  }
  return covered;
}

}  // namespace hedgerow::web
