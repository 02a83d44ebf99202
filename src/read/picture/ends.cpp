#include "read/picture/ends.hpp"

#include "read/picture/peaks.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

struct CentralRoom {
  Point center;
  double radius = 0;
};

std::optional<CentralRoom> central_room(const Segmentation& seen) {
  const Mask region = seen.inside();
  const Blob whole = std::ranges::max(Blobs(region, false).list, {}, &Blob::area);
  const Distances clearance = distances_to(mask_where(seen.mean.floor, std::not_fn(is_likely)));
  // A tilted photo shifts the middle, so the widest place near it is the better guide.
  Point widest = whole.center;
  for_each_in(Rect{widest, widest}.grown(static_cast<int>(same_end_pitches * seen.pitch)),
              region.size, [&](Point p) {
                if (clearance[p] > clearance[widest]) widest = p;
              });
  Histogram elsewhere;
  for_each_in(region.size, [&](Point p) {
    const bool is_in_room = apart(p, widest) < 1.5 * clearance[widest] / distance_units_per_pixel;
    if (clearance[p] > 0 && !is_in_room) elsewhere.add(clearance[p], 1);
  });
  if (clearance[widest] < min_room_width_ratio * elsewhere.quantile(floor_pattern_quantile))
    return std::nullopt;
  return CentralRoom{widest, clearance[widest] / distance_units_per_pixel};
}

/// Follows the picture's signs. With none, an opening comes before a mark, and the upper end before
/// the lower.
std::vector<End> in_order(const End& a, const End& b, double pitch) {
  const auto is_first = [&] {
    if (std::abs(a.direction - b.direction) > min_direction_points)
      return a.direction > b.direction;
    if (a.source != b.source) return a.source == EndSource::openings;
    return std::abs(a.at.y - b.at.y) > pitch / 2 ? a.at.y < b.at.y : a.at.x < b.at.x;
  };
  return is_first() ? std::vector{a, b} : std::vector{b, a};
}

/// Whether the first `count` candidates are ends, and the others clearly are not.
bool stand_out(const std::vector<End>& candidates, std::size_t count) {
  if (candidates.size() < count) return false;
  const double next = candidates.size() > count ? candidates[count].points : 0;
  return candidates[count - 1].points > std::max(min_end_points, next + min_end_lead_points);
}

bool is_opening(const End& end) {
  return end.source == EndSource::openings && end.points > min_end_points;
}

/// Whether `other` could as well be an end as the two that lead. It loses to two of another kind,
/// and to two that the picture calls the start and the goal, unless it has such a role too.
bool is_rival(const End& other, const End& first, const End& second) {
  if (other.points < second.points / 2) return false;
  // Marks usually come in pairs, so a second mark is a rival to an opening even if it is faint.
  if (first.source != second.source)
    return other.points > (other.source == EndSource::marks ? min_end_points : sure_end_points);
  if (other.points < sure_end_points) return false;
  const bool have_roles = first.direction * second.direction < -min_direction_points;
  return have_roles ? other.direction * other.direction > min_direction_points
                    : other.source == first.source;
}

/// Returns the middle of the maze, if there is a room there and just one opening. Even a hint of a
/// second opening is a reason not to take the middle for the goal.
std::optional<Point> central_goal(const std::vector<End>& candidates, const Segmentation& seen,
                                  const Corridors& corridors) {
  if (!stand_out(candidates, 1) || !is_opening(candidates[0])) return std::nullopt;
  const std::optional<CentralRoom> room = central_room(seen);
  if (!room) return std::nullopt;
  const auto is_harmless = [&](const End& end) {
    const bool is_at_room = apart(end.at, room->center) < 2 * room->radius + seen.pitch;
    return end.points < min_end_points && (is_at_room || end.source == EndSource::marks);
  };
  if (!std::all_of(candidates.begin() + 1, candidates.end(), is_harmless)) return std::nullopt;
  return snap_to(corridors.main, room->center, seen, corridors);
}

/// Returns the likeliest peaks, with the likeliest first.
std::vector<End> ranked(const std::vector<Peak>& peaks) {
  constexpr std::size_t max_candidates = 12;
  std::vector<End> ends;
  for (const Peak& peak : peaks) {
    const double direction = peak.direction();
    // A clear direction doubles the evidence of a likely end, but adds little to a faint one. An
    // opening counts for more than a mark, and for still more if it has a mark or a sign.
    const double likelihood = std::max(peak.opening, peak.mark);
    const double sign = std::clamp(std::max(peak.mark, peak.role.start + peak.role.goal), 0.5, 1.0);
    const double points =
        likelihood * (1 + likelihood * direction * direction) + peak.opening * peak.opening * sign;
    ends.push_back({peak.at, peak.mark > peak.opening ? EndSource::marks : EndSource::openings,
                    points, direction});
  }
  std::ranges::stable_sort(ends, std::greater{}, &End::points);
  ends.resize(std::min(ends.size(), max_candidates));
  return ends;
}

/// Moves an end into the main corridors, if they are within its reach.
std::optional<End> in_corridors(End end, const Segmentation& seen, const Corridors& corridors) {
  const std::optional<Point> place = snap_to(corridors.main, end.at, seen, corridors);
  if (!place || apart(*place, end.at) > same_end_pitches * seen.pitch) return std::nullopt;
  end.is_beside_its_mark =
      end.source == EndSource::marks && apart(*place, end.at) > line_reach_pixels;
  end.at = *place;
  return end;
}

std::optional<Point> unexplained_gap(const std::vector<Blob>& gaps, const std::vector<Peak>& peaks,
                                     const Segmentation& seen, const Mask& lines) {
  const Rect inner = Rect::of(seen.view.size).grown(-1);
  for (const Blob& gap : gaps) {
    const auto is_here = [&](const Peak& peak) {
      return apart(peak.at, gap.center) < same_end_pitches * seen.pitch;
    };
    // The picture may show a wall there that the network missed, or its edge may stand in for one.
    int line_length = 0;
    for_each_in(gap.grown(1), lines.size, [&](Point p) { line_length += lines[p]; });
    if (line_length >= gap.longer_side()) continue;
    if (inner.joined(gap) == inner && std::ranges::none_of(peaks, is_here)) return gap.center;
  }
  return std::nullopt;
}

}  // namespace

FoundEnds find_ends(const Image& image, const Segmentation& seen, const Corridors& corridors) {
  const std::vector<Blob> gaps = find_gaps(seen, corridors);
  const std::vector<Peak> peaks = find_peaks(image, seen, gaps);
  FoundEnds found{.unwalled = unexplained_gap(gaps, peaks, seen, corridors.lines)};
  std::vector<End>& candidates = found.candidates;
  std::vector<End> others;
  for (const End& end : ranked(peaks)) {
    const std::optional<End> moved = in_corridors(end, seen, corridors);
    if (candidates.size() >= 2 || !moved) others.push_back(end);
    if (moved) candidates.push_back(*moved);
  }
  // A weaker candidate must not stand in for an end that the corridors do not reach.
  const double second = candidates.size() >= 2 ? candidates[1].points : 0;
  if (!others.empty() && others[0].points > std::max(sure_end_points, second)) return found;
  if (stand_out(candidates, 2)) {
    for (const End& other : others) {
      if (is_rival(other, candidates[0], candidates[1])) return found;
    }
    found.pair = in_order(candidates[0], candidates[1], seen.pitch);
    if (candidates.size() >= 4 && is_opening(candidates[2]) && is_opening(candidates[3]))
      found.runner_up = in_order(candidates[2], candidates[3], seen.pitch);
  } else if (const std::optional<Point> middle = central_goal(candidates, seen, corridors)) {
    found.pair = {candidates[0], {*middle, EndSource::center, 1}};
  }
  return found;
}

std::optional<End> other_end(const FoundEnds& found, Point given, double pitch) {
  const auto distance = [&](const End& end) { return apart(end.at, given); };
  if (!found.pair.empty()) return std::ranges::max(found.pair, {}, distance);
  std::vector<End> others = found.candidates;
  std::erase_if(others,
                [&](const End& end) { return distance(end) < min_ends_apart_pitches * pitch; });
  return stand_out(others, 1) ? std::optional(others[0]) : std::nullopt;
}

}  // namespace hedgerow::picture
