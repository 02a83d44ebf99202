#include "read/picture/corridors.hpp"

#include "model/compass.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

constexpr int unreached = 1 << 30;

struct Search {
  Raster<int> steps;
  std::optional<Point> found{};
};

/// Searches breadth first, until it comes to a pixel that `is_goal` accepts.
template <class IsGoal>
Search search_from(Point start, const Mask& passable, IsGoal is_goal) {
  Search search{Raster<int>(passable.size, unreached)};
  search.steps[start] = 0;
  for (std::vector<Point> front{start}, next; !front.empty(); front.swap(next), next.clear()) {
    for (const Point p : front) {
      if (is_goal(p)) {
        search.found = p;
        return search;
      }
      for (const int side : search_order) {
        const Point q = p + compass[side];
        if (passable.at(q) == 0 || search.steps[q] != unreached) continue;
        search.steps[q] = search.steps[p] + 1;
        next.push_back(q);
      }
    }
  }
  return search;
}

std::optional<Point> nearest_set(const Mask& mask, Point p) {
  std::optional<Point> best;
  const int farthest = mask.size.width + mask.size.height;
  for (int reach = 4; reach < 2 * farthest && (!best || apart(*best, p) > reach / 2.0);
       reach *= 2) {
    for_each_in(Rect{p, p}.grown(reach), mask.size, [&](Point q) {
      if (mask[q] != 0 && (!best || apart(q, p) < apart(*best, p))) best = q;
    });
  }
  return best;
}

/// Moves a point that is on a wall to the floor beside it, unless the other side is just as near.
/// The stroke of a letter or an arrow is no such wall, because a short walk leads around it.
std::optional<Point> off_the_wall(const Segmentation& seen, const Mask& walkable, Point p) {
  const Mask floor = mask_where(seen.mean.floor, walkable, [](int level, int is_clear) {
    return is_likely(level) && is_clear != 0;
  });
  const std::optional<Point> nearest = nearest_set(floor, p);
  if (!nearest || apart(p, *nearest) > seen.corridor) return std::nullopt;
  const Point opposite = p + p - *nearest;
  if (floor.at(opposite) == 0) return nearest;
  const Search around = search_from(*nearest, walkable, [&](Point q) { return q == opposite; });
  return around.steps[opposite] < min_shortcut_pitches * seen.pitch ? nearest : std::nullopt;
}

/// Returns the first of these points that has, close beside it, two places of the sure corridors
/// that are far apart by any sure way. So it lies on the wall between them.
Point place_on_wall(std::span<const Point> points, const Mask& sure, const Raster<int>& steps,
                    double pitch) {
  for (int reach = line_reach_pixels; reach < pitch; ++reach) {
    for (const Point p : points) {
      int nearest = unreached;
      int farthest = 0;
      for_each_in(Rect{p, p}.grown(reach), sure.size, [&](Point q) {
        if (sure[q] != 0)
          std::tie(nearest, farthest) =
              std::pair(std::min(nearest, steps[q]), std::max(farthest, steps[q]));
      });
      if (farthest - nearest > 4 * reach + min_shortcut_pitches * pitch) return p;
    }
  }
  return points[points.size() / 2];
}

}  // namespace

Corridors find_corridors(const Segmentation& seen, const WallCheck& check) {
  const auto passable = [](const Grey& floor, const Mask& lines) {
    return mask_where(eroded(floor, 1), lines,
                      [](int level, int line) { return is_likely(level) && line == 0; });
  };
  const Blobs pieces(passable(seen.min_floor, check.faint_lines), false);
  const auto pieces_over = [&](double area) {
    return mask_where(pieces.labels,
                      [&](std::uint32_t label) { return pieces.list[label].area > area; });
  };
  const auto is_conceivable = [&](Cell pixel) {
    const bool is_gap_in_wall = seen.mean.wall[pixel] != 0 && check.like_floor[pixel] != 0;
    return is_likely(seen.max_floor[pixel]) || is_gap_in_wall ||
           seen.any_floor[pixel] > check.faint_lines[pixel];
  };
  // A speck of floor, such as the inside of a letter, must not catch an end.
  const double speck = seen.corridor * seen.corridor;
  const double largest = std::ranges::max(pieces.list, {}, &Blob::area).area;
  return {.sure = pieces_over(speck),
          .possible = passable(seen.max_floor, check.strong_lines),
          .conceivable = mask_where(seen.view.size, is_conceivable),
          .main = pieces_over(std::max(speck, min_piece_share * largest)),
          .lines = check.faint_lines,
          .walkable = mask_where(seen.view.size, [&](Cell pixel) {
            return seen.mean.floor[pixel] >= seen.mean.wall[pixel] &&
                   (seen.mean.floor[pixel] == 0 || check.strong_lines[pixel] == 0);
          })};
}

std::optional<Point> snap_to(const Mask& target, Point p, const Segmentation& seen,
                             const Corridors& corridors) {
  const Mask& passable = corridors.walkable;
  std::optional<Point> from = nearest_within(seen.view.size, p);
  if (passable[*from] == 0) from = off_the_wall(seen, passable, *from);
  if (!from) return std::nullopt;
  const Search search = search_from(*from, passable, [&](Point q) { return target[q] != 0; });
  if (!search.found || apart(p, *search.found) > 2 * margin_pitches * seen.pitch)
    return std::nullopt;
  const double direct = apart(*from, nearest_set(target, *from).value_or(*from));
  if (apart(*from, *search.found) > direct + max_snap_detour_pitches * seen.pitch)
    return std::nullopt;
  return search.found;
}

Route check_route(const Segmentation& seen, const Corridors& corridors,
                  std::span<const Point> ends) {
  const auto is_goal = [&](Point p) { return std::ranges::count(ends.subspan(1), p) != 0; };
  Search hopeful = search_from(ends[0], corridors.possible, is_goal);
  if (!hopeful.found) hopeful = search_from(ends[0], corridors.conceivable, is_goal);
  if (!hopeful.found) return {};

  // Walks back along the hopeful route. Wherever it crosses a doubtful place that matters, the
  // number of steps through the sure corridors drops by more than the steps that were walked.
  const Search sure = search_from(ends[0], corridors.sure, [](Point) { return false; });
  Point last_sure = *hopeful.found;
  std::vector<Point> since_then;
  for (Point p = last_sure; p != ends[0];) {
    const auto steps_beside = [&](int side) {
      return hopeful.steps.at(p + compass[side], unreached);
    };
    p = p + compass[std::ranges::min(search_order, {}, steps_beside)];
    since_then.push_back(p);
    if (corridors.sure[p] == 0) continue;
    const int walked = hopeful.steps[last_sure] - hopeful.steps[p];
    if (sure.steps[last_sure] - sure.steps[p] > walked + min_shortcut_pitches * seen.pitch)
      return {.doubt = place_on_wall(since_then, corridors.sure, sure.steps, seen.pitch)};
    last_sure = p;
    since_then.clear();
  }
  return {.steps = sure.steps[*hopeful.found]};
}

std::vector<Blob> find_gaps(const Segmentation& seen, const Corridors& corridors) {
  // The corridors stop a pixel short of the outside. Where a wall lies between, they are farther.
  const Mask exposed = mask_where(rim_of(seen.inside(), 2), corridors.main, std::logical_and{});
  std::vector<Blob> gaps = Blobs(dilated(exposed, 1), true).list;
  gaps.erase(gaps.begin());
  return gaps;
}

}  // namespace hedgerow::picture
