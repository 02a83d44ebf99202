#include "read/picture/ink.hpp"

#include <array>
#include <deque>
#include <numeric>
#include <set>
#include <string_view>

#include "read/picture/filters.hpp"
#include "read/picture/lighting.hpp"
#include "read/picture/page.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

using Rule = InkKind::Rule;

/// The level that best parts the greys in two (Otsu, 1979).
int parting_level(const Grey& grey) {
  std::array<double, 256> counts{};
  double sum = 0;
  for (const std::uint8_t value : grey.values) ++counts[value];
  for (int level = 0; level < 256; ++level) sum += level * counts[level];
  double below = 0;
  double sum_below = 0;
  std::pair<double, int> best{0, 0};
  for (int level = 0; level < 255; ++level) {
    below += counts[level];
    sum_below += level * counts[level];
    const double above = grey.count() - below;
    if (below == 0 || above == 0) continue;
    const double dark = sum_below / below;
    const double light = (sum - sum_below) / above;
    best = std::max(best, {below * above * (light - dark) * (light - dark),
                           static_cast<int>((dark + light) / 2)});
  }
  return best.second;
}

/// The few colours that cover much of a picture, the commonest first. A photo has none.
std::vector<Rgb> flat_colors(const Image& image) {
  std::vector<std::uint32_t> sample;
  for (Cell pixel = 0; pixel < image.count(); pixel += sample_stride(image.count(), sample_pixels))
    sample.push_back(image[pixel].packed());
  const auto total = static_cast<double>(sample.size());
  std::vector<Rgb> colors;
  while (std::ssize(colors) < max_flat_colors && !sample.empty()) {
    std::vector<int> counts(1 << 12);
    const auto bin = [](std::uint32_t c) {
      return (c >> 12 & 0xF00) | (c >> 8 & 0xF0) | (c >> 4 & 0xF);
    };
    for (const std::uint32_t color : sample) ++counts[bin(color)];
    const Rgb commonest =
        Rgb::from(std::ranges::max(sample, {}, [&](std::uint32_t c) { return counts[bin(c)]; }));
    if (counts[bin(commonest.packed())] < min_flat_color_share * total) break;
    colors.push_back(commonest);
    const int same = same_color_levels;
    std::erase_if(sample, [&](std::uint32_t c) {
      return squared_difference(Rgb::from(c), commonest) < same * same;
    });
  }
  return colors;
}

/// With a line along each edge of the picture that walls run into. Nothing if they hardly do.
std::optional<Mask> with_edge_walls(const Mask& mask, const Thickness& thickness) {
  const auto [width, height] = mask.size;
  const int depth = std::min(
      {std::max(static_cast<int>(edge_depth_corridors * thickness.gap), 2), width - 1, height - 1});
  Mask walled = mask;
  int all_stubs = 0;
  struct Edge {
    Point first;
    Point along;
    Point inward;
  };
  for (const Edge& edge : {Edge{{0, 0}, {1, 0}, {0, 1}}, Edge{{0, height - 1}, {1, 0}, {0, -1}},
                           Edge{{0, 0}, {0, 1}, {1, 0}}, Edge{{width - 1, 0}, {0, 1}, {-1, 0}}}) {
    const auto at = [&](int i, int in) {
      return Point{edge.first.x + i * edge.along.x + in * edge.inward.x,
                   edge.first.y + i * edge.along.y + in * edge.inward.y};
    };
    const int length = edge.along.x != 0 ? width : height;
    int stubs = 0;
    int covered = 0;
    for (int i = 0; i < length; ++i) {
      bool has_ink = false;
      for (int in = 0; in <= depth; ++in) has_ink = has_ink || mask[at(i, in)] != 0;
      covered += has_ink ? 1 : 0;
      stubs += mask[at(i, 0)] != 0 && mask.at(at(i - 1, 0), 1) == 0 ? 1 : 0;
    }
    if (stubs == 0 || covered > max_edge_ink_share * length) continue;
    all_stubs += stubs;
    for (int i = 0; i < length; ++i) walled[at(i, 0)] = 1;
  }
  return all_stubs >= min_walls_at_edge ? std::optional(std::move(walled)) : std::nullopt;
}

double edge_length(const Mask& mask) {
  return std::inner_product(mask.values.begin() + 1, mask.values.end(), mask.values.begin(), 0U,
                            std::plus{}, std::bit_xor{});
}

/// Nothing unless that takes away much fine detail.
std::optional<Mask> smoothed(const Mask& mask, const Thickness& thickness) {
  const auto reach =
      static_cast<int>(smoothing_reach_strokes * std::min(thickness.stroke, thickness.gap));
  if (reach < 1) return std::nullopt;
  Mask smooth = blurred(mask, reach);
  const Thickness after = measure_thickness(smooth);
  const bool helps = after.stroke + after.gap >= thickness.stroke + thickness.gap &&
                     edge_length(smooth) < max_smoothed_edge_share * edge_length(mask);
  return helps ? std::optional(std::move(smooth)) : std::nullopt;
}

/// Passes on masks and their variants, but none twice, and none that is mostly wall.
class Offers {
 public:
  explicit Offers(const std::function<bool(Ink)>& take) : take_(&take) {}

  [[nodiscard]] bool are_wanted() const { return are_wanted_; }

  void add(Ink ink) {
    const std::string_view bytes(reinterpret_cast<const char*>(ink.mask.values.data()),
                                 ink.mask.count());
    if (!are_wanted_ || !seen_.insert(std::hash<std::string_view>()(bytes)).second) return;
    const Thickness thickness = measure_thickness(ink.mask);
    if (thickness.gap == 0) return;
    if (has_room(thickness)) are_wanted_ = (*take_)(ink);
    waiting_.emplace_back(std::move(ink), thickness);
  }

  /// Those of the masks that were added since the last call.
  void add_variants() {
    for (; are_wanted_ && !waiting_.empty(); waiting_.pop_front()) {
      const auto& [ink, thickness] = waiting_.front();
      InkKind kind = ink.kind;
      kind.has_edge_walls = true;
      if (auto walled = has_room(thickness) && !kind.is_on_page
                            ? with_edge_walls(ink.mask, thickness)
                            : std::nullopt)
        are_wanted_ = (*take_)({std::move(*walled), kind});
      kind = ink.kind;
      kind.is_smoothed = true;
      if (auto smooth =
              are_wanted_ && !ink.kind.is_smoothed ? smoothed(ink.mask, thickness) : std::nullopt)
        add({std::move(*smooth), kind});
    }
  }

 private:
  static bool has_room(const Thickness& thickness) {
    return thickness.stroke <= max_wall_corridors * thickness.gap;
  }

  const std::function<bool(Ink)>* take_;
  std::set<std::size_t> seen_;
  std::deque<std::pair<Ink, Thickness>> waiting_;
  bool are_wanted_ = true;
};

/// The picture as seen for one shade of wall.
struct Shade {
  Walls walls;
  Grey grey;
  Stripes stripes;
  Lighting lighting;
  Mask below_level;  ///< By one threshold for all of it.
};

Mask usual_tone(const Shade& shade) {
  return darker_than(shade.grey, shade.lighting, usual_tone_share, usual_fading_share);
}

void offer_page(const Shade& shade, Offers& offers) {
  const std::optional<Mask> page =
      find_page(shade.grey, mask_where(shade.below_level, std::logical_not{}));
  if (!page) return;
  const int rim =
      static_cast<int>(page_rim_side_share * std::sqrt(std::ranges::count(page->values, 1))) + 1;
  const Mask within = eroded(*page, rim);
  // Its own stripes and light, free of whatever is round it.
  std::vector<std::uint8_t> sample;
  for (Cell pixel = 0; pixel < within.count();
       pixel += sample_stride(within.count(), sample_pixels)) {
    if (within[pixel] != 0) sample.push_back(shade.grey[pixel]);
  }
  const Grey grey =
      combined(shade.grey, within,
               [paper = quantile(sample, paper_quantile)](std::uint8_t value, int is_within) {
                 return is_within != 0 ? value : paper;
               });
  const Stripes stripes = measure_stripes(grey);
  if (!stripes.found()) return;
  Ink ink{combined(usual_tone({shade.walls, grey, stripes, measure_lighting(grey, stripes), {}}),
                   within, std::bit_and{}),
          {.walls = shade.walls, .is_on_page = true}};
  offers.add(ink);
  ink.mask =
      combined(ink.mask, combined(dilated(*page, rim), within, std::greater{}), std::bit_or{});
  ink.kind.has_edge_walls = true;
  offers.add(std::move(ink));
}

void offer_tones(const Image& image, std::optional<Walls> named, Offers& offers) {
  std::vector<Shade> shades;
  for (const Walls walls : {Walls::dark, Walls::light}) {
    if (named && walls != *named) continue;
    Grey grey = with_dark_walls(image, walls);
    const Stripes stripes = measure_stripes(grey);
    if (!stripes.found()) continue;
    Lighting lighting = measure_lighting(grey, stripes);
    Mask below_level =
        mask_where(grey, [level = parting_level(grey)](int value) { return value <= level; });
    shades.push_back(
        {walls, std::move(grey), stripes, std::move(lighting), std::move(below_level)});
  }
  if (!shades.empty() && shades[0].stripes.dark > light_walls_first_ratio * shades[0].stripes.light)
    std::ranges::reverse(shades);
  for (const Shade& shade : shades) {
    if (offers.are_wanted()) offers.add({usual_tone(shade), {Rule::usual_tone, shade.walls}});
  }
  for (const Shade& shade : shades) {
    if (offers.are_wanted()) offer_page(shade, offers);
  }
  offers.add_variants();
  for (const auto& [walls, grey, stripes, lighting, below_level] : shades) {
    if (!offers.are_wanted()) return;
    offers.add({darker_than(grey, lighting, faint_tone_share, faint_fading_share),
                {Rule::faint_tone, walls}});
    offers.add({darker_than(grey, lighting, strong_tone_share, usual_fading_share),
                {Rule::strong_tone, walls}});
    offers.add({below_level, {Rule::one_level, walls}});
    offers.add_variants();
  }
}

void offer_colors(const Image& image, std::optional<Walls> named, Offers& offers) {
  const std::vector<Rgb> colors = flat_colors(image);
  for (const Rgb& color : colors) {
    if (colors.size() < 2 || !offers.are_wanted()) return;
    const Rgb other = std::ranges::min(colors, {}, [&](Rgb c) {
      return c.packed() == color.packed() ? INT32_MAX : squared_difference(c, color);
    });
    const int half_way = squared_difference(color, other) / 4;
    const Mask alike = mask_where(image.size, [&](Cell pixel) {
      return squared_difference(image[pixel], color) <= half_way;
    });
    const auto shade = [](Rgb wall, Rgb floor) {
      return wall.luma() < floor.luma() ? Walls::dark : Walls::light;
    };
    if (named != shade(color, other))
      offers.add({mask_where(alike, std::logical_not{}), {Rule::floor_color, shade(other, color)}});
    if (named != shade(other, color)) offers.add({alike, {Rule::wall_color, shade(color, other)}});
    offers.add_variants();
  }
}

}  // namespace

void propose_inks(const Image& image, std::optional<Walls> walls,
                  const std::function<bool(Ink)>& take) {
  Offers offers(take);
  offer_tones(image, walls, offers);
  if (offers.are_wanted()) offer_colors(image, walls, offers);
}

}  // namespace hedgerow::picture
