#include "read/picture/plan.hpp"

#include "model/compass.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/marks.hpp"
#include "read/picture/pieces.hpp"
#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// What a box holds, which may reach past the raster. `at` gives each pixel by its place there.
template <class At>
auto cut_out(const Rect& box, At at) {
  Raster<decltype(at(Point{}))> part({box.width(), box.height()});
  for_each_in(part.size, [&](Point p) { part[p] = at(p + box.low); });
  return part;
}

Rect box_round(const Blobs& blobs, const std::vector<std::uint8_t>& chosen, Rect box) {
  for (std::size_t label = 1; label < chosen.size(); ++label) {
    if (chosen[label] != 0) box = box.joined(blobs.list[label]);
  }
  return box;
}

}  // namespace

std::optional<Plan> find_plan(const Image& image, double scale, const Ink& ink, GapRange gaps,
                              int corridor_pixels) {
  const Blobs blobs(ink.mask, true);
  const std::optional<Seed> seed = find_seed(blobs);
  if (!seed || seed->gap < gaps.least || seed->gap > gaps.most) return std::nullopt;
  const std::vector<std::uint8_t> linked = linked_pieces(blobs, *seed);
  const Rect extent = box_round(blobs, linked, seed->blob);
  if (extent.longer_side() < min_maze_picture_share * std::max(image.size.width, image.size.height))
    return std::nullopt;

  // Any ink in a block counts, so that thin walls stay whole. Dust would grow, and goes first.
  const int block = std::max(seed->gap / corridor_pixels, 1);
  std::vector<std::uint8_t> is_kept(blobs.list.size());
  for (std::size_t label = 1; label < is_kept.size(); ++label)
    is_kept[label] = blobs.list[label].longer_side() > max_dust_corridors * seed->gap ? 1 : 0;
  const double gap = static_cast<double>(seed->gap) / block;
  const int margin = static_cast<int>(plan_margin_corridors * gap) + 2;
  const Rect crop = Rect{{extent.low.x / block, extent.low.y / block},
                         {extent.high.x / block, extent.high.y / block}}
                        .grown(margin);
  const auto in_plan = [&](const std::vector<std::uint8_t>& chosen) {
    const Mask small = pooled(blobs.mask_of(chosen), block, true);
    return cut_out(crop, [&, within = crop.grown(-2)](Point p) {
      return within.contains(p) ? small.at(p) : std::uint8_t{0};
    });
  };

  Plan plan{.kind = ink.kind,
            .placement = {crop.low, block * scale},
            .widths = {},
            .ink = {},
            .linked = in_plan(linked),
            .colored = {},
            .marked = {},
            .marks = {}};
  std::optional<Corridors> corridors =
      find_corridors(plan.linked, Rect{{}, crop.high - crop.low}.grown(-margin), gap);
  if (!corridors) return std::nullopt;
  plan.widths = corridors->widths;
  plan.middles = std::move(corridors->middles);
  plan.ink = in_plan(is_kept);
  if (const auto main = main_pieces(blobs, *seed, linked);
      box_round(blobs, main, seed->blob) != extent) {
    plan.core = in_plan(main);
    std::erase_if(plan.middles, [hull = within_hull(plan.core)](Point p) { return hull[p] == 0; });
  }

  const Image small = shrunk(image, block);
  const Image colors = cut_out(crop, [&](Point p) {
    return small[Point{std::clamp(p.x, 0, small.size.width - 1),
                       std::clamp(p.y, 0, small.size.height - 1)}];
  });
  lift_marks(colors,
             {Point{} - crop.low, Point{small.size.width - 1, small.size.height - 1} - crop.low},
             plan);
  return plan;
}

}  // namespace hedgerow::picture
