#include "read/picture/cells.hpp"

#include "hedgerow/analyze.hpp"
#include "model/compass.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// The floor tile that an end is on; with `on_cells`, the nearest that is a cell.
Point tile_under(const Lattice& lattice, const Reading& reading, Point end, bool on_cells) {
  std::pair<double, Cell> best{INFINITY, 0};
  for_each_in(lattice.tiles.size, [&](Point tile) {
    if (lattice.tiles[tile] != Vote::floor || (on_cells && (tile.x % 2 == 0 || tile.y % 2 == 0)))
      return;
    const Vec middle = lattice.place_in(tile);
    const bool is_joined =
        reading.network.pieces.at(to_pixel(middle)) == reading.network.pieces[end];
    if (is_joined)
      best = std::min(best, {(middle - to_vec(end)).length(), cell_at(lattice.tiles.size, tile)});
  });
  return point_of(lattice.tiles.size, best.second);
}

/// In narrow corridors, a mark's colour can wash out the wall beside it. The sign of that is a maze
/// whose only loops pass a mark.
std::vector<Point> washed_out_sides(const Lattice& lattice, const Reading& reading, Grid grid) {
  std::vector<Point> sides;
  const auto is_marked = [](const End& end) { return end.source == EndSource::marks; };
  if (reading.corridor() > max_washed_corridor_pixels ||
      std::ranges::none_of(reading.found.pair, is_marked))
    return sides;
  const std::uint64_t loops = analyze(grid).loops;
  if (loops == 0 || loops > reading.found.pair.size()) return sides;
  for (const End& end : reading.found.pair) {
    const Point cell = tile_under(lattice, reading, end.at, true);
    for (const int side : search_order) {
      const Point tile = cell + compass[side];
      if (!grid.is_floor(tile)) continue;
      grid.floor.set(tile, false);
      if (analyze(grid).loops < loops) sides.push_back(tile);
      grid.floor.set(tile, true);
    }
  }
  return sides;
}

}  // namespace

Cells recover_cells(std::span<const Reading> readings) {
  Cells cells;
  const Reading& best = readings[0];
  if (!best.sketch->lattice) return cells;
  const Lattice& lattice = *best.sketch->lattice;
  Grid grid(lattice.tiles.size);
  const Rect inner{{1, 1}, {grid.size().width - 2, grid.size().height - 2}};
  for_each_in(grid.size(), [&](Point tile) {
    const auto disputes = [&](const Reading& rival) {
      const Lattice* other = rival.sketch->lattice.get();
      return other != nullptr && rival.points > best.points - level_cells_points &&
             other->tiles.size == grid.size() && other->tiles[tile] != lattice.tiles[tile];
    };
    grid.floor.set(tile, lattice.tiles[tile] == Vote::floor);
    // A gap in a thin outer wall joins no two cells, whatever arrow stands in it.
    if (lattice.has_thin_walls && !inner.contains(tile)) return;
    if (lattice.tiles[tile] == Vote::undecided || std::ranges::any_of(readings, disputes))
      cells.undecided.push_back(best.plan->placement.to_picture(lattice.place_in(tile)));
  });
  const bool is_regular = to_maze(grid).has_value();
  for (const Point tile : is_regular ? washed_out_sides(lattice, best, grid) : std::vector<Point>())
    cells.undecided.push_back(best.plan->placement.to_picture(lattice.place_in(tile)));
  if (!cells.undecided.empty()) return cells;

  for (const End& end : best.ends) {
    const Cell tile = grid.cell(tile_under(lattice, best, end.at, is_regular));
    // An arrow that stands in an end's opening leaves the vote on that side undecided.
    for (const int side : search_order) {
      const Point gap = grid.point(tile) + compass[side];
      if (is_regular && !inner.contains(gap) && lattice.tiles[gap] == Vote::undecided)
        grid.floor.set(gap, true);
    }
    if (&end == best.ends.data()) {
      grid.ends.start = tile;
    } else if (std::ranges::count(grid.ends.goals, tile) == 0) {
      grid.ends.goals.push_back(tile);
    }
  }
  if (std::optional<Maze> maze = to_maze(grid)) {
    cells.board = std::move(*maze);
  } else {
    cells.board = std::move(grid);
  }
  return cells;
}

}  // namespace hedgerow::picture
