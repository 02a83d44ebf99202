#include "read/picture/marks.hpp"

#include "read/picture/colors.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// Solid patches half way between wall and floor, such as a grey figure.
Mask half_tones(const Colors& colors, const Widths& widths) {
  const Mask between = mask_where(colors.tone, [](int tone) {
    return tone > static_cast<int>(min_half_tone_share * Colors::wall_tone) &&
           tone <= static_cast<int>(max_half_tone_share * Colors::wall_tone);
  });
  return opened(between, static_cast<int>(min_half_tone_corridors * widths.corridor / 2) + 1);
}

bool is_compact(const Blob& blob, const Widths& widths) {
  const double longer = blob.longer_side();
  const double shorter = blob.shorter_side();
  return shorter >= std::max(min_colored_mark_corridors * widths.corridor, 3.0) &&
         longer <= max_colored_mark_corridors * (widths.wide + widths.wall) &&
         longer <= max_mark_aspect_ratio * shorter &&
         blob.area >= min_mark_fill_share * longer * shorter;
}

/// Such as the far end of a gradient: a stretch of wall that is only just of another colour.
bool is_tinted_wall(const Blobs& patches, std::uint32_t label, const Colors& colors,
                    const Plan& plan) {
  const Blob& blob = patches.list[label];
  int tinted = 0;
  int inked = 0;
  for_each_in(blob, patches.labels.size, [&](Point p) {
    if (patches.labels[p] != label || plan.ink[p] == 0) return;
    inked += colors.deviation[p] < max_glossy_wall_levels ? 1 : 0;
    const bool is_faint = colors.deviation[p] < min_wall_mark_vivid_ratio * colors.vivid;
    tinted +=
        plan.linked[p] != 0 && is_faint && colors.tone[p] > max_half_tone_share * Colors::wall_tone
            ? 1
            : 0;
  });
  // Or a wall that stands free and catches the light.
  const bool is_glossy = inked > min_glossy_wall_share * blob.area &&
                         blob.longer_side() > max_wide_corridors * plan.widths.narrow &&
                         blob.area < min_solid_fill_share * blob.width() * blob.height();
  return is_glossy ||
         (tinted > min_tinted_wall_share * blob.area &&
          blob.area <= max_bar_walls * plan.widths.wall * (blob.width() + blob.height()));
}

/// Takes a mark out of the ink, fringe and all, but not the wall that its colour bled onto.
Mark rub_out(const Blobs& patches, std::uint32_t label, const Image& image, const Colors& colors,
             Plan& plan) {
  const Blob& blob = patches.list[label];
  std::vector<std::pair<int, Cell>> pixels;
  for_each_in(blob, image.size, [&](Point p) {
    if (patches.labels[p] == label)
      pixels.emplace_back(colors.deviation[p], cell_at(image.size, p));
  });
  const auto [strength, core] = quantile(pixels, mark_core_quantile);
  const int wall_like =
      std::max<int>(colors.tone[core] + wall_over_mark_tone_share * Colors::wall_tone,
                    max_half_tone_share * Colors::wall_tone);
  const Mask& patch = plan.colored;
  for_each_in(blob.grown(mark_fringe_pixels), image.size, [&](Point p) {
    const int deviation = colors.deviation[p];
    const bool is_part = deviation > min_fringe_deviation_share * strength || patch[p] != 0 ||
                         colors.tone[p] < max_fringe_tone_share * Colors::wall_tone;
    const bool is_core =
        deviation >= min_core_deviation_share * strength && deviation > colors.vivid;
    const bool is_wall_beside =
        patch[p] == 0 &&
        colors.tone[p] * strength >
            colors.tone[core] * deviation + wall_beside_tone_share * Colors::wall_tone * strength;
    if (is_wall_beside) return;
    if (!is_core && (!is_part || colors.tone[p] >= wall_like)) return;
    plan.marked[p] |= plan.ink[p] | patch[p];
    plan.ink[p] = 0;
  });
  // A grey patch is a mark on a screen, but in a photo it is more likely a shadow.
  const bool is_plain = strength <= colors.vivid && colors.vivid <= max_clean_vivid_levels;
  return {blob, blob.center, image[core], static_cast<double>(blob.area),
          is_plain ? 0 : std::max(strength, 1)};
}

void lift_colored_marks(const Image& image, const Rect& shown, Plan& plan) {
  const Colors colors = compare_colors(image, shown, plan);
  plan.colored = combined(half_tones(colors, plan.widths), colors.deviation,
                          [vivid = colors.vivid](int is_half, int deviation) {
                            return deviation > vivid ? 1 : is_half;
                          });
  const Blobs patches(closed(plan.colored, 1), true);
  for (std::uint32_t label = 1; label < patches.list.size(); ++label) {
    if (is_compact(patches.list[label], plan.widths) &&
        !is_tinted_wall(patches, label, colors, plan))
      plan.marks.push_back(rub_out(patches, label, image, colors, plan));
  }
}

/// Ink that stands free, and is neither a post nor a stretch of wall.
void lift_loose_marks(const Image& image, Plan& plan) {
  const Widths& widths = plan.widths;
  const Blobs blobs(plan.ink, true);
  for (std::uint32_t label = 1; label < blobs.list.size(); ++label) {
    const Blob& blob = blobs.list[label];
    const double longer = blob.longer_side();
    const double shorter = blob.shorter_side();
    const double fill = blob.area / (longer * shorter);
    const bool is_like_wall =
        shorter >= min_post_walls * widths.wall - 1 &&
        blob.area <= max_bar_walls * (widths.wall + 0.5) * std::hypot(longer, shorter) &&
        (fill > min_post_fill_share || longer > max_letter_corridors * widths.corridor);
    const bool is_solid =
        blob.area > min_solid_walls * widths.wall * longer && fill > min_solid_fill_share;
    if (is_like_wall || longer > (is_solid ? max_solid_mark_corridors : max_loose_mark_corridors) *
                                     std::min(widths.wide, max_wide_corridors * widths.narrow))
      continue;
    for_each_in(blob, image.size, [&](Point p) {
      if (blobs.labels[p] != label) return;
      plan.ink[p] = 0;
      plan.marked[p] = 1;
    });
    if (longer >= std::max(min_loose_mark_corridors * widths.corridor, 4.0) &&
        shorter >= std::max(min_loose_mark_width_corridors * widths.corridor,
                            longer / max_loose_mark_aspect_ratio))
      plan.marks.push_back({blob, blob.center, image[blob.center], static_cast<double>(blob.area)});
  }
}

/// Such as a green and a red disc in cells that touch.
bool are_two_ends(const Mark& a, const Mark& b) {
  const int apart_in_color = other_end_color_levels;
  return a.vividness > 0 && b.vividness > 0 &&
         squared_difference(a.color, b.color) > apart_in_color * apart_in_color &&
         std::max(a.area, b.area) < max_twin_area_ratio * std::min(a.area, b.area) &&
         apart(a.center, b.center) > min_twin_gap_sides * a.box.longer_side();
}

/// Whether any two became one.
bool join_once(std::vector<Mark>& marks, int reach) {
  std::ranges::stable_sort(marks, std::greater{}, &Mark::area);
  std::vector<Mark> wholes;
  for (const Mark& part : marks) {
    const auto whole = std::ranges::find_if(wholes, [&](const Mark& other) {
      if (are_two_ends(part, other)) return false;
      const Rect both = other.box.joined(part.box);
      const bool is_next_letter = part.vividness == 0 && other.vividness == 0 &&
                                  both.height() <= max_word_height_ratio * part.box.height() &&
                                  both.height() > min_letter_pixels;
      const int across = std::max(
          reach, is_next_letter ? static_cast<int>(letter_gap_heights * both.height()) : 0);
      return both.width() <= other.box.width() + part.box.width() + across &&
             both.height() <= other.box.height() + part.box.height() + reach;
    });
    if (whole == wholes.end()) {
      wholes.push_back(part);
      continue;
    }
    whole->box = whole->box.joined(part.box);
    whole->area += part.area;
    whole->center = to_pixel(to_vec(whole->center) + (to_vec(part.center) - to_vec(whole->center)) *
                                                         (part.area / whole->area));
    if (whole->vividness == 0)
      std::tie(whole->color, whole->vividness) = std::pair{part.color, part.vividness};
  }
  const bool has_joined = wholes.size() < marks.size();
  marks = std::move(wholes);
  return has_joined;
}

}  // namespace

void lift_marks(const Image& image, const Rect& shown, Plan& plan) {
  plan.marked = Mask(image.size);
  lift_colored_marks(image, shown, plan);
  lift_loose_marks(image, plan);
  plan.linked = combined(plan.linked, plan.ink, std::bit_and{});
  // The means of a mosaic's tiles differ a little with their textures.
  if (plan.kind.is_mosaic)
    std::erase_if(plan.marks,
                  [](const Mark& mark) { return mark.vividness < min_mosaic_vividness; });
  join_marks(plan.marks, static_cast<int>(mark_parts_gap_corridors * plan.widths.corridor));
}

void join_marks(std::vector<Mark>& marks, int reach) {
  // So many are a pattern, and none will be an end.
  while (std::ssize(marks) <= max_marks && join_once(marks, reach)) {
  }
}

}  // namespace hedgerow::picture
