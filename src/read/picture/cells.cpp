#include "read/picture/cells.hpp"

#include "read/picture/filters.hpp"
#include "read/picture/period.hpp"
#include "read/picture/thresholds.hpp"
#include "read/picture/warp.hpp"

namespace hedgerow::picture {
namespace {

/// The columns or the rows of tiles, in the flat view.
struct Strips {
  std::vector<double> cuts;  ///< Where each strip begins, and where the last one ends.
  /// The strips are equal tiles, and not walls and cells in turn.
  bool is_tile_map = false;

  [[nodiscard]] int count() const { return static_cast<int>(cuts.size()) - 1; }
};

enum class Vote : std::uint8_t { floor, wall, undecided };

struct Lattice {
  Warp warp;
  Strips columns;
  Strips rows;
  Raster<Vote> tiles;  ///< It includes the outer wall.

  [[nodiscard]] bool is_tile_map() const { return columns.is_tile_map || rows.is_tile_map; }
  [[nodiscard]] bool is_post(Point tile) const {
    return !is_tile_map() && tile.x % 2 == 0 && tile.y % 2 == 0;
  }
  /// Returns a place in the segmentation's view. The tile's own corners are 0,0 and 1,1.
  [[nodiscard]] Point place_in(Point tile, Vec share = {0.5, 0.5}) const {
    return to_pixel(
        warp.to_view({std::lerp(columns.cuts[tile.x], columns.cuts[tile.x + 1], share.x) - 0.5,
                      std::lerp(rows.cuts[tile.y], rows.cuts[tile.y + 1], share.y) - 0.5}));
  }
};

/// Returns strips that cover all of the floor within `flat_core`, and a wall on each side of it.
std::optional<Strips> find_columns(const Mask& flat_floor, const Mask& flat_core, double pitch) {
  const EdgeProfile profile = edge_profile(flat_floor, Rect::of(flat_floor.size));
  const std::optional<Period> period = find_period(profile, pitch);
  if (!period) return std::nullopt;
  const double length = period->length;
  const double overlap = std::remainder(period->end - period->begin, length);
  const bool is_tile_map = std::abs(overlap) < max_tile_overlap_pixels;
  const double begin = period->begin + (is_tile_map ? overlap / 2 : 0);
  const double width = is_tile_map ? length : period->end - period->begin;

  Rect floor{{flat_floor.size.width, 0}, {}};
  for_each_in(flat_floor.size, [&](Point p) {
    if (flat_floor[p] != 0 && flat_core[p] != 0) floor = floor.joined({p, p});
  });
  const double first = std::ceil((floor.low.x - begin - width / 2) / length);
  const double last = std::floor((floor.high.x + 1 - begin - width / 2) / length);
  Strips strips{{begin + (first - 1) * length + (is_tile_map ? 0 : width)}, is_tile_map};
  for (int i = 0; i <= last - first; ++i) {
    strips.cuts.push_back(begin + (first + i) * length);
    if (!is_tile_map || i == last - first) strips.cuts.push_back(strips.cuts.back() + width);
  }
  strips.cuts.push_back(begin + (last + (is_tile_map ? 2 : 1)) * length);
  return last > first ? std::optional(strips) : std::nullopt;
}

/// Returns the share of the paths across a tile that stay within the mask. The paths reach into
/// the tiles on either side, so that they meet a wall which is a little out of place.
double open_share(const Lattice& lattice, const Mask& mask, Point tile, Point across) {
  constexpr int samples = 5;
  const auto share_at = [](int sample) {
    return std::lerp(tile_inset_share, 1 - tile_inset_share, sample / (samples - 1.0));
  };
  const auto end_of_path = [&](Point beside, double along) {
    const bool exists = lattice.tiles.size.contains(beside);
    const bool is_after = beside.x > tile.x || beside.y > tile.y;
    const double depth = !exists ? 0.5 : is_after ? tile_inset_share : 1 - tile_inset_share;
    return to_vec(lattice.place_in(exists ? beside : tile,
                                   across.x != 0 ? Vec{depth, along} : Vec{along, depth}));
  };
  double open = 0;
  for (int i = 0; i < samples; ++i) {
    if (across == Point{}) {
      for (int j = 0; j < samples; ++j)
        open += 1.0 * mask.at(lattice.place_in(tile, {share_at(i), share_at(j)})) / samples;
      continue;
    }
    const Vec from = end_of_path(tile - across, share_at(i));
    const Vec way = end_of_path(tile + across, share_at(i)) - from;
    const int steps = static_cast<int>(way.length()) + 1;
    int step = 0;
    while (step <= steps &&
           mask[nearest_within(mask.size, to_pixel(from + way * (1.0 * step / steps)))] != 0)
      ++step;
    open += step > steps ? 1 : 0;
  }
  return open / samples;
}

/// Returns the tiles of each side of the outer wall, without the corners, and the way inward.
std::array<std::pair<Rect, Point>, 4> sides_of(Size tiles) {
  const Point last = Rect::of(tiles).high;
  return {{{{{1, 0}, {last.x - 1, 0}}, {0, 1}},
           {{{1, last.y}, {last.x - 1, last.y}}, {0, -1}},
           {{{0, 1}, {0, last.y - 1}}, {1, 0}},
           {{{last.x, 1}, {last.x, last.y - 1}}, {-1, 0}}}};
}

/// Beyond a gap in the outer wall there is no floor, so a tile of that wall is open if the floor
/// beside it leads into it and meets no wall.
void read_outer_wall(Lattice& lattice, const Segmentation& seen) {
  const Mask clear = mask_where(seen.mean.wall, std::not_fn(is_likely));
  for (const auto& [side, inward] : sides_of(lattice.tiles.size)) {
    std::vector<Point> gaps;
    int corridors = 0;
    for_each_in(side, lattice.tiles.size, [&, inward = inward](Point tile) {
      const bool is_post = lattice.is_post(tile);
      lattice.tiles[tile] = Vote::wall;
      if (is_post || lattice.tiles[tile + inward] != Vote::floor) return;
      ++corridors;
      if (open_share(lattice, clear, tile, inward) > 1 - min_tile_vote_share) gaps.push_back(tile);
    });
    // If most of a side is open, the edge of the picture stands in for the wall.
    if (gaps.size() > 2 && 2 * std::ssize(gaps) > corridors) continue;
    for (const Point gap : gaps) lattice.tiles[gap] = Vote::floor;
  }
}

void read_tiles(Lattice& lattice, const MazeReading& reading) {
  const Segmentation& seen = reading.seen;
  lattice.tiles = Raster<Vote>({lattice.columns.count(), lattice.rows.count()});
  const auto is_open = [](int level, int line) { return is_likely(level) && line == 0; };
  const Mask sure = mask_where(seen.min_floor, reading.check.faint_lines, is_open);
  const Mask possible = mask_where(seen.max_floor, reading.check.strong_lines, is_open);
  for_each_in(lattice.tiles.size, [&](Point tile) {
    const bool is_side = !lattice.is_tile_map() && tile.x % 2 != tile.y % 2;
    const Point across = is_side ? Point{tile.y % 2, tile.x % 2} : Point{};
    lattice.tiles[tile] =
        open_share(lattice, sure, tile, across) > min_tile_vote_share           ? Vote::floor
        : open_share(lattice, possible, tile, across) < 1 - min_tile_vote_share ? Vote::wall
                                                                                : Vote::undecided;
    // A post that holds no wall may not be drawn, but no path needs its place.
    if (lattice.is_post(tile)) lattice.tiles[tile] = Vote::wall;
  });
  read_outer_wall(lattice, seen);
}

/// In a map of tiles, an opening is a floor tile in the outer wall, so a strip was added beyond it.
/// Returns whether there was such a strip.
bool drop_second_borders(Lattice& lattice) {
  bool has_dropped = false;
  for (const auto& [side, inward] : sides_of(lattice.tiles.size)) {
    int gaps = 0;
    int closed = 0;
    for_each_in(side, lattice.tiles.size, [&, inward = inward](Point tile) {
      if (lattice.tiles[tile + inward] == Vote::floor)
        ++(lattice.tiles[tile] == Vote::floor ? gaps : closed);
    });
    if (gaps == 0 || closed > 0) continue;
    std::vector<double>& cuts = (inward.x != 0 ? lattice.columns : lattice.rows).cuts;
    cuts.erase(inward.x + inward.y > 0 ? cuts.begin() : cuts.end() - 1);
    has_dropped = true;
  }
  return has_dropped;
}

/// The floor may bulge so far out of an opening that a row of cells was added for it. Such a row
/// has one cell, which is not walled in, beside a full row. Returns whether there was one.
bool drop_bulges(Lattice& trimmed, const Mask& inside) {
  const Lattice lattice = trimmed;
  bool has_dropped = false;
  for (const auto& [side, inward] : sides_of(lattice.tiles.size)) {
    int cells = 0;
    int loose_cells = 0;
    int missing_next = 0;
    for_each_in(side, lattice.tiles.size, [&, inward = inward](Point tile) {
      const Point cell = tile + inward;
      if (lattice.is_post(tile) || !lattice.tiles.size.contains(cell + inward + inward)) return;
      missing_next += 1 - inside.at(lattice.place_in(cell + inward + inward));
      if (lattice.tiles[cell] == Vote::wall) return;
      ++cells;
      loose_cells +=
          lattice.tiles[cell] == Vote::undecided || lattice.tiles[tile] == Vote::floor ? 1 : 0;
    });
    std::vector<double>& cuts = (inward.x != 0 ? trimmed.columns : trimmed.rows).cuts;
    if (cells > 1 || loose_cells != cells || missing_next > 1 || cuts.size() < 8) continue;
    const auto first = inward.x + inward.y > 0 ? cuts.begin() : cuts.end() - 2;
    cuts.erase(first, first + 2);
    has_dropped = true;
  }
  return has_dropped;
}

/// Returns nothing unless the walls are on a square lattice.
std::optional<Lattice> find_lattice(const MazeReading& reading) {
  const Segmentation& seen = reading.seen;
  const Mask floor = mask_where(seen.mean.floor, is_likely);
  const std::optional<Warp> warp = find_warp(floor, seen.pitch);
  if (!warp) return std::nullopt;
  const Mask flat = flattened(floor, *warp);
  // The floor may bulge out of an opening, and that must not add a row.
  const Mask core = flattened(eroded(seen.inside(), static_cast<int>(seen.corridor / 3)), *warp);
  const std::optional<Strips> columns = find_columns(flat, core, seen.pitch);
  const std::optional<Strips> rows = find_columns(transposed(flat), transposed(core), seen.pitch);
  if (!columns || !rows) return std::nullopt;

  Lattice lattice{*warp, *columns, *rows, {}};
  read_tiles(lattice, reading);
  if (lattice.is_tile_map() ? drop_second_borders(lattice) : drop_bulges(lattice, seen.inside()))
    read_tiles(lattice, reading);
  const auto undecided =
      static_cast<double>(std::ranges::count(lattice.tiles.values, Vote::undecided));
  if (undecided > std::max(2.0, max_undecided_share * lattice.tiles.count())) return std::nullopt;
  return lattice;
}

/// Returns the floor tile that is nearest to an end. With `cells_only`, it skips the tiles between
/// cells.
Cell tile_under(const Lattice& lattice, Point end, bool cells_only) {
  std::pair<double, Cell> best{INFINITY, 0};
  for_each_in(lattice.tiles.size, [&](Point tile) {
    if (lattice.tiles[tile] != Vote::floor || (cells_only && (tile.x % 2 == 0 || tile.y % 2 == 0)))
      return;
    best = std::min(best, {apart(lattice.place_in(tile), end), cell_at(lattice.tiles.size, tile)});
  });
  return best.second;
}

}  // namespace

Cells recover_cells(const MazeReading& reading) {
  Cells cells;
  const std::optional<Lattice> lattice = find_lattice(reading);
  if (!lattice) return cells;
  Grid grid(lattice->tiles.size);
  for_each_in(grid.size(), [&](Point tile) {
    grid.floor.set(tile, lattice->tiles[tile] == Vote::floor);
    if (lattice->tiles[tile] == Vote::undecided) cells.undecided.push_back(lattice->place_in(tile));
  });
  if (reading.found.unwalled) cells.undecided.push_back(*reading.found.unwalled);
  if (!cells.undecided.empty()) return cells;

  const bool is_regular = to_maze(grid).has_value();
  for (const End& end : reading.ends) {
    const Cell tile = tile_under(*lattice, end.at, is_regular);
    if (!grid.ends.start) {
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
