#include "read/picture/lattice.hpp"

#include "model/compass.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/period.hpp"
#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

Rect with_axes_swapped(const Rect& box) {
  return {{box.low.y, box.low.x}, {box.high.y, box.high.x}};
}

std::optional<Strips> find_columns(const Mask& flat, const Rect& box, const Widths& widths) {
  const int slack = static_cast<int>(widths.corridor / 4);
  const Rect window{{box.low.x - slack, box.low.y}, {box.high.x + slack + 1, box.high.y}};
  const std::optional<Period> period = find_period(edge_profile(flat, window), widths);
  if (!period) return std::nullopt;
  const double length = period->length;
  double wall = period->end - period->begin;
  // Tiles that may lie anywhere begin and end on the same lines.
  const bool is_tile_map = widths.wall > min_tile_wall_periods * length &&
                           std::min(wall, length - wall) < max_tile_overlap_periods * length;
  const double begin =
      is_tile_map ? period->begin + std::remainder(wall, length) / 2 : period->begin;
  if (is_tile_map) wall = 0;
  if (wall > max_wall_periods * length) return std::nullopt;

  const double first = (box.low.x - wall - begin) / length;
  const double last = (box.high.x + 1 - begin) / length;
  if (std::max(std::abs(first - std::round(first)), std::abs(last - std::round(last))) >
      max_outer_wall_offset_periods)
    return std::nullopt;
  Strips strips{{}, !is_tile_map && wall < max_thin_wall_periods * length};
  const int beyond = is_tile_map ? 1 : 0;
  for (auto line = std::lround(first) - beyond; line <= std::lround(last) + beyond; ++line) {
    strips.cuts.push_back(begin + static_cast<double>(line) * length);
    if (!is_tile_map) strips.cuts.push_back(strips.cuts.back() + std::max(wall, 1.0));
  }
  return strips.count() >= min_lattice_tiles ? std::optional(strips) : std::nullopt;
}

/// The pixels of a strip, less a share of its width at each side.
std::pair<int, int> inner_part(const Strips& strips, int strip, double inset) {
  const double from = strips.cuts[strip];
  const double to = strips.cuts[strip + 1];
  const auto first = static_cast<int>(std::lround(std::lerp(from, to, inset)));
  return {first, std::max(first, static_cast<int>(std::lround(std::lerp(to, from, inset))) - 1)};
}

Rect inner_part(const Lattice& lattice, Point tile, double inset) {
  const auto [left, right] = inner_part(lattice.columns, tile.x, inset);
  const auto [top, bottom] = inner_part(lattice.rows, tile.y, inset);
  return {{left, top}, {right, bottom}};
}

double share_set(const Mask& mask, const Rect& box) {
  int count = 0;
  for_each_in(box, mask.size, [&](Point p) { count += mask[p]; });
  return static_cast<double>(count) / (box.width() * box.height());
}

Vote vote_of(double share) {
  return share >= min_wall_vote_share    ? Vote::wall
         : share <= max_floor_vote_share ? Vote::floor
                                         : Vote::undecided;
}

/// How much of a side has ink; nothing if a mark hides it all. A thin wall may stray a little, so
/// each step looks to both sides, unless a figure is there.
std::optional<double> walled_share(const Lattice& lattice, const Mask& flat, const Mask& marked,
                                   Point tile, bool is_by_figure) {
  const bool is_upright = tile.x % 2 == 0;
  const Strips& along = is_upright ? lattice.rows : lattice.columns;
  const Strips& across = is_upright ? lattice.columns : lattice.rows;
  const auto [from, to] =
      inner_part(along, is_upright ? tile.y : tile.x, is_by_figure ? 0 : side_inset_share);
  const auto [low, high] = inner_part(across, is_upright ? tile.x : tile.y, 0);
  const int stray =
      is_by_figure
          ? 1
          : std::max(static_cast<int>(wall_stray_cells * (across.cuts[2] - across.cuts[1])) + 1 -
                         (high - low) / 2,
                     0);
  int walled = 0;
  int hidden = 0;
  int smudged = 0;
  for (int step = from; step <= to; ++step) {
    const auto at = [&](int off) { return is_upright ? Point{off, step} : Point{step, off}; };
    bool has_ink = false;
    for (int off = low - stray; off <= high + stray; ++off)
      has_ink = has_ink || flat.at(at(off)) != 0;
    walled += has_ink ? 1 : 0;
    const int marks_beside = has_ink ? 0 : marked.at(at(low - 1)) + marked.at(at(high + 1));
    hidden += marks_beside == 2 ? 1 : 0;
    smudged += marks_beside == 1 ? 1 : 0;
  }
  int shown = to - from + 1 - hidden;
  // A mark that was rubbed out beside a wall may have taken some of it along.
  if (walled >= min_smudged_wall_share * shown) shown -= smudged;
  return shown == 0 ? std::nullopt : std::optional(static_cast<double>(walled) / shown);
}

/// Ink in a cell is a mark, or else the lattice does not explain the picture.
void add_mark_in(Lattice& lattice, Point tile, double share) {
  const Point first = to_pixel(lattice.place_in(tile, {0.25, 0.25}));
  const Point last = to_pixel(lattice.place_in(tile, {0.75, 0.75}));
  const Rect box = Rect{first, first}.joined({last, last});
  lattice.marks.push_back(
      {box, to_pixel(lattice.place_in(tile)), {}, share * box.width() * box.height()});
}

void vote_on_thin_walls(Lattice& lattice, const Mask& flat, const Mask& marked) {
  Raster<Vote>& tiles = lattice.tiles;
  for_each_in(tiles.size, [&](Point tile) {
    if (tile.x % 2 == 0 && tile.y % 2 == 0) tiles[tile] = Vote::wall;
    if (tile.x % 2 == tile.y % 2) return;
    const std::optional<double> share = walled_share(lattice, flat, marked, tile, false);
    tiles[tile] = share ? vote_of(*share) : Vote::undecided;
  });
  for_each_in(tiles.size, [&](Point tile) {
    if (tile.x % 2 == 0 || tile.y % 2 == 0) return;
    const double share = share_set(flat, inner_part(lattice, tile, cell_inset_share));
    if (share < min_cell_ink_share) return;
    const bool is_sealed = std::ranges::all_of(
        search_order, [&](int side) { return tiles[tile + compass[side]] == Vote::wall; });
    if (is_sealed && share_set(flat, inner_part(lattice, tile, 0)) >= min_solid_cell_share) {
      tiles[tile] = Vote::wall;
      return;
    }
    add_mark_in(lattice, tile, share);
    for (const int side : search_order) {
      const double walled =
          walled_share(lattice, flat, marked, tile + compass[side], true).value_or(1);
      Vote& vote = tiles[tile + compass[side]];
      if (vote != Vote::floor && walled < max_floor_by_figure_share) vote = Vote::floor;
    }
  });
}

/// For an outer wall that is thinner than the rest, or is cut off by the picture's edge.
Vote vote_on_thin_rim(const Lattice& lattice, const Mask& flat, Point tile) {
  Rect box = inner_part(lattice, tile, tile_inset_share);
  const Rect face = inner_part(lattice, tile, 0);
  const int reach = thin_rim_reach_pixels;
  const auto span = [&](int Point::* axis) {
    const int at = tile.*axis == 0 ? face.high.*axis : face.low.*axis;
    box.low.*axis = at - reach;
    box.high.*axis = at + reach;
  };
  span(tile.x == 0 || tile.x == lattice.tiles.size.width - 1 ? &Point::x : &Point::y);
  return share_set(flat, box) > min_outer_wall_share ? Vote::wall : Vote::floor;
}

/// Drops an outermost strip that holds a mere hairline, where the strip within is the outer wall.
void peel_template(Lattice& lattice, const Mask& flat) {
  for (Strips* const strips : {&lattice.columns, &lattice.rows}) {
    const bool is_upright = strips == &lattice.columns;
    const auto solid_share = [&](int strip) {
      const int count = (is_upright ? lattice.rows : lattice.columns).count();
      int solid = 0;
      for (int i = 1; i + 1 < count; ++i)
        solid += vote_of(share_set(
                     flat, inner_part(lattice, is_upright ? Point{strip, i} : Point{i, strip},
                                      tile_inset_share))) == Vote::wall
                     ? 1
                     : 0;
      return solid / (count - 2.0);
    };
    const auto is_template = [&](int strip, int within) {
      return strips->count() > min_lattice_tiles && solid_share(strip) < max_hairline_solid_share &&
             solid_share(within) > min_peeled_wall_share;
    };
    if (is_template(0, 1)) strips->cuts.erase(strips->cuts.begin());
    if (is_template(strips->count() - 1, strips->count() - 2)) strips->cuts.pop_back();
  }
  lattice.tiles = Raster<Vote>({lattice.columns.count(), lattice.rows.count()});
}

/// Whether a tile is off the middle of a washed-out mark, whose colour may have run over a wall.
bool is_under_smear(const Lattice& lattice, const Plan& plan, Point tile) {
  return std::ranges::any_of(
      plan.marks, [&, middle = to_pixel(lattice.place_in(tile))](const Mark& mark) {
        return mark.vividness > 0 && mark.vividness < max_smeared_vividness &&
               mark.box.contains(middle) &&
               apart(middle, mark.center) > min_smear_corridors * plan.widths.corridor;
      });
}

void vote_on_blocks(Lattice& lattice, const Plan& plan, const Mask& flat, const Mask& marked) {
  Raster<Vote>& tiles = lattice.tiles;
  for_each_in(tiles.size, [&](Point tile) {
    const Rect box = inner_part(lattice, tile, tile_inset_share);
    // A mark's colour may bleed onto the wall beside it, so what is left of the tile decides.
    const double shown = 1 - share_set(marked, box);
    tiles[tile] =
        shown < min_shown_tile_share ? Vote::floor : vote_of(share_set(flat, box) / shown);
    if (shown < max_smeared_shown_share && tiles[tile] == Vote::floor &&
        is_under_smear(lattice, plan, tile))
      tiles[tile] = Vote::undecided;
  });
  for_each_in(tiles.size, [&](Point tile) {
    const bool is_walled_in = std::ranges::all_of(search_order, [&](int side) {
      return tiles.at(tile + compass[side], Vote::wall) == Vote::wall;
    });
    if (is_walled_in && share_set(marked, inner_part(lattice, tile, tile_inset_share)) > 0)
      tiles[tile] = Vote::wall;
  });
  const Point last{tiles.size.width - 1, tiles.size.height - 1};
  for (const Rect& side :
       {Rect{{1, 0}, {last.x - 1, 0}}, Rect{{1, last.y}, {last.x - 1, last.y}},
        Rect{{0, 1}, {0, last.y - 1}}, Rect{{last.x, 1}, {last.x, last.y - 1}}}) {
    int solid = 0;
    for_each_in(side, tiles.size, [&](Point tile) { solid += tiles[tile] == Vote::wall ? 1 : 0; });
    // Beside whole blocks, a hairline across a gap is the template that they were drawn on.
    const bool is_thick = solid > min_thick_rim_share * side.longer_side();
    for_each_in(side, tiles.size, [&](Point tile) {
      if (!is_thick || tiles[tile] == Vote::undecided)
        tiles[tile] = vote_on_thin_rim(lattice, flat, tile);
    });
  }
  for (const Point corner : {Point{}, last, Point{last.x, 0}, Point{0, last.y}})
    tiles[corner] = Vote::wall;
}

}  // namespace

Vec Lattice::place_in(Point tile, Vec share) const {
  return warp.to_plan({std::lerp(columns.cuts[tile.x], columns.cuts[tile.x + 1], share.x) - 0.5,
                       std::lerp(rows.cuts[tile.y], rows.cuts[tile.y + 1], share.y) - 0.5});
}

std::optional<Lattice> find_lattice(const Plan& plan, const Warp& warp, const Mask& flat,
                                    const Rect& box) {
  const std::optional<Strips> columns = find_columns(flat, box, plan.widths);
  const std::optional<Strips> rows =
      columns ? find_columns(transposed(flat), with_axes_swapped(box), plan.widths) : std::nullopt;
  if (!columns || !rows) return std::nullopt;
  Lattice lattice{warp, *columns, *rows, Raster<Vote>({columns->count(), rows->count()}), {}};
  lattice.has_thin_walls = (columns->has_thin_walls || rows->has_thin_walls) &&
                           columns->count() % 2 == 1 && rows->count() % 2 == 1;
  const Mask marked = flattened(plan.marked, warp);
  if (lattice.has_thin_walls) {
    vote_on_thin_walls(lattice, flat, marked);
  } else {
    peel_template(lattice, flat);
    vote_on_blocks(lattice, plan, flat, marked);
  }
  // Two marks are to be expected.
  const double doubts =
      static_cast<double>(std::ranges::count(lattice.tiles.values, Vote::undecided) +
                          std::max<std::ptrdiff_t>(std::ssize(lattice.marks) - 2, 0));
  lattice.fit = 1 - doubts / (lattice.tiles.count() / 2.0);
  return lattice.fit >= min_lattice_fit_share ? std::optional(std::move(lattice)) : std::nullopt;
}

Mask painted(const Lattice& lattice, Size size, bool (*is_painted)(Vote)) {
  Mask mask(size);
  for_each_in(lattice.tiles.size, [&](Point tile) {
    // A post that holds no wall is there for the lattice alone.
    const bool is_bare_post =
        lattice.has_thin_walls && tile.x % 2 == 0 && tile.y % 2 == 0 &&
        std::ranges::none_of(search_order, [&](int side) {
          return is_painted(lattice.tiles.at(tile + compass[side], Vote::wall));
        });
    if (!is_painted(lattice.tiles[tile]) || is_bare_post) return;
    // At least a pixel and a half thick, so that no wall falls between pixels.
    const auto overhang = [](const Strips& strips, int strip) {
      const double width = strips.cuts[strip + 1] - strips.cuts[strip];
      return std::max(0.0, (min_painted_wall_pixels - width) / (2 * width));
    };
    const Vec low{-overhang(lattice.columns, tile.x), -overhang(lattice.rows, tile.y)};
    const Vec high = Vec{1, 1} - low;
    fill_convex(mask,
                std::array{lattice.place_in(tile, low), lattice.place_in(tile, {high.x, low.y}),
                           lattice.place_in(tile, high), lattice.place_in(tile, {low.x, high.y})});
  });
  return mask;
}

}  // namespace hedgerow::picture
