#include "read/picture/peaks.hpp"

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

Peak strongest_in(const Blob& spot, const Planes& planes) {
  const auto highest = [&](const Grey& levels) {
    int level = 0;
    for_each_in(spot, levels.size, [&](Point p) { level = std::max<int>(level, levels[p]); });
    return level / 255.0;
  };
  return {spot.center, highest(planes.opening), highest(planes.mark)};
}

std::vector<Peak> peaks_in(const Planes& planes, Grey Planes::* plane, double Peak::* height) {
  const Grey& levels = planes.*plane;
  const Blobs spots(mask_where(levels, [](int level) { return level >= min_candidate_levels; }),
                    false);
  std::vector<Peak> peaks;
  for (const Blob& spot : std::span(spots.list).subspan(1)) {
    Peak& peak = peaks.emplace_back(strongest_in(spot, planes));
    (plane == &Planes::mark ? peak.opening : peak.mark) = 0;
  }
  std::ranges::stable_sort(peaks, std::greater{}, height);
  return peaks;
}

/// Where the floor really does meet the outside, a weaker sign of an opening is enough, unless the
/// gap is a mere speck.
std::vector<Peak> peaks_at_gaps(const Segmentation& seen, std::span<const Blob> gaps) {
  std::vector<Peak> peaks;
  for (const Blob& gap : gaps) {
    Peak peak = strongest_in(gap, seen.mean);
    const double width = std::min(1.0, gap.longer_side() / (seen.corridor / 2 + 2));
    peak.opening = std::max(peak.opening, width * std::sqrt(peak.opening));
    peak.mark = 0;
    if (255 * peak.opening >= min_candidate_levels) peaks.push_back(peak);
  }
  std::ranges::stable_sort(peaks, std::greater{}, &Peak::opening);
  return peaks;
}

std::vector<Peak> joined_at_openings(const std::vector<Peak>& all, double pitch) {
  std::vector<Peak> joined;
  for (const Peak& peak : all) {
    const auto opening = std::ranges::find_if(joined, [&](const Peak& other) {
      return other.opening > 0 && apart(other.at, peak.at) < same_end_pitches * pitch;
    });
    if (opening == joined.end()) {
      joined.push_back(peak);
    } else if (peak.mark > opening->mark) {
      *opening = {peak.mark > opening->opening ? peak.at : opening->at, opening->opening,
                  peak.mark};
    }
  }
  return joined;
}

bool are_alike(const Peak& a, const Peak& b) {
  return a.opening == 0 && b.opening == 0 &&
         squared_difference(a.color, b.color) < same_color_levels * same_color_levels;
}

/// Coins, pellets and other things that come in numbers are not ends.
std::vector<Peak> without_repeated_marks(const std::vector<Peak>& peaks) {
  std::vector<Peak> kept;
  std::ranges::copy_if(peaks, std::back_inserter(kept), [&](const Peak& peak) {
    const auto is_alike = [&](const Peak& other) {
      return are_alike(peak, other) && other.mark > peak.mark / 2;
    };
    return std::ranges::count_if(peaks, is_alike) < 3;
  });
  return kept;
}

Rgb color_at(const Image& image, const Segmentation& seen, Point place) {
  const Point at = to_pixel(seen.view.to_picture(to_vec(place)));
  const int reach = static_cast<int>(seen.corridor / seen.view.zoom() / 4);
  return resampled(image, Rect{at, at}.grown(reach).within(image.size), {1, 1})[Cell{0}];
}

Role role_at(const Image& image, const Segmentation& seen, Point place) {
  const Vec at = seen.view.to_picture(to_vec(place));
  const double zoom = seen.view.zoom() * working_pitch_pixels / seen.pitch;
  const Rect box = Rect{to_pixel(at), to_pixel(at)}.grown(static_cast<int>(role_reach / zoom) + 1);
  const View close_up(box.within(image.size), zoom);
  return run_role_network(resampled(image, close_up.box, close_up.size),
                          to_pixel(close_up.from_picture(at)), seen.walls);
}

}  // namespace

std::vector<Peak> find_peaks(const Image& image, const Segmentation& seen,
                             std::span<const Blob> gaps) {
  // This bounds the work of comparing each peak with the others.
  constexpr std::size_t max_peaks = 500;
  std::vector<Peak> peaks = peaks_at_gaps(seen, gaps);
  // An opening where the floor does not meet the outside needs a stronger sign.
  for (Peak peak : peaks_in(seen.mean, &Planes::opening, &Peak::opening)) {
    peak.opening *= std::sqrt(peak.opening);
    if (255 * peak.opening >= min_candidate_levels) peaks.push_back(peak);
  }
  std::ranges::copy(peaks_in(seen.mean, &Planes::mark, &Peak::mark), std::back_inserter(peaks));
  peaks.resize(std::min(peaks.size(), max_peaks));
  peaks = joined_at_openings(peaks, seen.pitch);
  std::vector<Peak> distinct;
  for (Peak& peak : peaks) {
    peak.color = color_at(image, seen, peak.at);
    peak.role = role_at(image, seen, peak.at);
    // A word or a large figure has several peaks, and the strongest comes first.
    const auto is_the_same = [&](const Peak& other) {
      const double pitches = apart(peak.at, other.at) / seen.pitch;
      const bool have_one_role = peak.direction() * other.direction() > min_direction_points;
      if (have_one_role && are_alike(peak, other)) return pitches < margin_pitches;
      return (have_one_role || are_alike(peak, other)) && pitches < min_ends_apart_pitches;
    };
    if (std::ranges::none_of(distinct, is_the_same)) distinct.push_back(peak);
  }
  return without_repeated_marks(distinct);
}

}  // namespace hedgerow::picture
