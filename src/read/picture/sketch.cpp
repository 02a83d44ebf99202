#include "read/picture/sketch.hpp"

#include "read/picture/marks.hpp"
#include "read/picture/outer_wall.hpp"
#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

using Outline = Sketch::Outline;

/// Wherever a ball rolled round the walls cannot touch.
Mask within_ball_track(const Mask& walls, const Widths& widths) {
  const auto radius =
      static_cast<int>(distance_units_per_pixel * (ball_radius_corridors * widths.wide + 1));
  Distances away = distances_to(walls);
  const Rect within = Rect{{}, {walls.size.width - 1, walls.size.height - 1}}.grown(-1);
  Mask rolled(walls.size);
  for_each_in(walls.size,
              [&](Point p) { rolled[p] = away[p] > radius || !within.contains(p) ? 1 : 0; });
  const Blobs places(rolled, false);
  away = distances_to(mask_where(places.labels, [](std::uint32_t label) { return label == 1; }));
  // A pixel more than the ball, or a film of inside would run all round the outer wall.
  return combined(walls, away, [radius](int wall, int far) {
    return far > radius + ball_slack_fifths ? 1 : wall;
  });
}

/// Short pieces that lie mostly outside the outline are arrows and words, and become marks.
Sketch sketch_within(Outline outline, const Plan& plan, const Blobs& pieces, Mask inside) {
  std::vector<std::uint32_t> area_inside(pieces.list.size());
  for (Cell pixel = 0; pixel < inside.count(); ++pixel)
    area_inside[pieces.labels[pixel]] += inside[pixel];
  Sketch sketch{outline, {}, std::move(inside), plan.marks};
  std::vector<std::uint8_t> is_wall(pieces.list.size());
  for (std::size_t label = 1; label < is_wall.size(); ++label) {
    const Blob& piece = pieces.list[label];
    const bool is_short = piece.longer_side() < max_arrow_corridors * plan.widths.wide;
    is_wall[label] = !is_short || area_inside[label] > min_wall_inside_share * piece.area ? 1 : 0;
    if (is_wall[label] == 0 && piece.longer_side() > plan.widths.corridor / 2)
      sketch.marks.push_back({piece, piece.center, {}, static_cast<double>(piece.area)});
  }
  sketch.walls = combined(pieces.mask_of(is_wall), sketch.inside, std::bit_and{});
  return sketch;
}

/// The ink within a box of the flat view and the wall round it.
Mask ink_within(const Plan& plan, const Warp& warp, const Rect& box) {
  const Rect outer = box.grown(
      static_cast<int>(plan.widths.wall + outer_wall_slack_corridors * plan.widths.corridor) + 2);
  Mask kept(plan.ink.size);
  // Patch by patch, since the sides may bend.
  const int step = warp.bends.count() == 0 ? outer.longer_side() : static_cast<int>(warp.spacing);
  for (int y = outer.low.y; y < outer.high.y; y += step) {
    for (int x = outer.low.x; x < outer.high.x; x += step) {
      const Point far{std::min(x + step + 1, outer.high.x), std::min(y + step + 1, outer.high.y)};
      const auto at = [&](Point p) { return warp.to_plan(to_vec(p)); };
      fill_convex(kept, std::array{at({x, y}), at({far.x, y}), at(far), at({x, far.y})});
    }
  }
  return combined(kept, plan.ink, std::bit_and{});
}

Sketch sketch_of(const Plan& plan, Lattice lattice, bool (*is_wall)(Vote)) {
  Sketch sketch{Outline::lattice, painted(lattice, plan.ink.size, is_wall),
                painted(lattice, plan.ink.size, [](Vote) { return true; }), plan.marks};
  sketch.marks.insert(sketch.marks.end(), lattice.marks.begin(), lattice.marks.end());
  join_marks(sketch.marks, 0);
  sketch.lattice = std::make_shared<const Lattice>(std::move(lattice));
  return sketch;
}

}  // namespace

void propose_sketches(const Plan& plan, const std::function<bool(Sketch)>& take) {
  const Blobs pieces(plan.ink, true);
  if (const std::optional<Warp> warp = find_warp(plan)) {
    const Mask flat = flattened(plan.ink, *warp);
    for (const Rect& box : find_outer_walls(flat, plan.widths)) {
      std::optional<Lattice> lattice = find_lattice(plan, *warp, flat, box);
      const bool is_exact = lattice && lattice->fit == 1;
      if (lattice &&
          !take(sketch_of(plan, *lattice, [](Vote vote) { return vote != Vote::floor; })))
        return;
      const bool has_doubts =
          lattice && std::ranges::count(lattice->tiles.values, Vote::undecided) > 0;
      if (has_doubts &&
          !take(sketch_of(plan, *lattice, [](Vote vote) { return vote == Vote::wall; })))
        return;
      if (!is_exact && !take(sketch_within(Outline::rectangle, plan, pieces,
                                           within_hull(ink_within(plan, *warp, box)))))
        return;
    }
  }
  if (plan.core.count() > 0) {
    const Mask core = combined(plan.core, plan.ink, std::bit_and{});
    if (!take(sketch_within(Outline::core, plan, pieces, within_ball_track(core, plan.widths))))
      return;
  }
  const Mask rolled = within_ball_track(plan.linked, plan.widths);
  if (!take(sketch_within(Outline::rolled, plan, pieces, rolled))) return;
  Mask convex = within_hull(plan.linked);
  const auto area = [](const Mask& mask) {
    return static_cast<double>(std::ranges::count(mask.values, 1));
  };
  if (area(convex) > min_hull_gain_ratio * area(rolled))
    take(sketch_within(Outline::convex, plan, pieces, std::move(convex)));
}

}  // namespace hedgerow::picture
