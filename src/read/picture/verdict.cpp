#include "read/picture/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "model/compass.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

Point in_plan_of(const Reading& to, const Reading& from, Point p) {
  return to_pixel(to.plan->placement.to_plan(from.plan->placement.to_picture(to_vec(p))));
}

double same_place(const Reading& reading) {
  return same_end_corridors * reading.plan->widths.wide + reading.plan->widths.wall;
}

/// Whether a rival sees the best reading's ends too, even if it cannot choose or reach them.
bool may_have_ends_of(const Reading& best, const Reading& rival) {
  const auto is_unseen = [&](const End& end) {
    return end.source != EndSource::options &&
           std::ranges::none_of(rival.found.candidates, [&](Point p) {
             return apart(in_plan_of(best, rival, p), end.at) < same_place(best);
           });
  };
  return has_ends_of(best, rival) ||
         std::ranges::count_if(best.ends, is_unseen) <= rival.found.marks_in_walls;
}

/// With nothing for walls but ink of their own colour, and any crack for a way.
bool is_surely_blocked(const Reading& reading) {
  const Sketch& sketch = *reading.sketch;
  const Plan& plan = *reading.plan;
  const Blobs floors(mask_where(sketch.walls.size,
                                [&](Cell pixel) {
                                  return sketch.inside[pixel] != 0 &&
                                         (sketch.walls[pixel] == 0 ||
                                          (!sketch.lattice && plan.colored[pixel] != 0));
                                }),
                     false);
  return std::none_of(reading.ends.begin() + 1, reading.ends.end(), [&](const End& goal) {
    return floors.labels[goal.at] == floors.labels[reading.ends[0].at];
  });
}

bool has_clearly_no_way(std::span<const Reading> readings) {
  const Reading& best = readings[0];
  const std::vector<double>& areas = best.network.piece_areas;
  const bool is_clean = best.sketch->lattice
                            ? best.sketch->lattice->fit == 1
                            : best.likeness > min_no_way_points && areas.size() > 2 &&
                                  areas[1] + areas[2] > min_no_way_floor_share * best.network.area;
  return is_clean && best.found.marks_in_walls == 0 &&
         std::ranges::none_of(best.ends, &End::is_moved) && is_surely_blocked(best) &&
         std::ranges::none_of(readings, [&](const Reading& rival) {
           return rival.is_solved() && rival.points > best.points - no_way_margin_points;
         });
}

/// Each ink has one vote, for its best reading, and a better reading's vote weighs more. The best
/// of many noisy readings may be a fluke, which the others then do not share.
bool is_backed(std::span<const Reading> readings) {
  const Reading& best = readings[0];
  const auto weight = [](double lead) {
    return std::exp(std::min(lead, max_vote_lead_points) / vote_scale_points);
  };
  double backing = 0;
  double doubt = best.likeness < min_likely_points ? weak_reading_doubt : 0;
  std::set<const Plan*> voters;
  for (const Reading& rival : readings) {
    const bool differs = rival.is_solved() && !agrees(best, rival);
    const bool is_level = rival.points > best.points - level_points;
    if (!voters.insert(rival.plan.get()).second && !(differs && is_level)) continue;
    if (rival.is_solved()) (differs ? doubt : backing) += weight(rival.points - best.points);
    // Ends that as good a reading does not see may be flaws in this one.
    if (!rival.is_solved() && !may_have_ends_of(best, rival) &&
        rival.plan->kind.is_mosaic == best.plan->kind.is_mosaic)
      doubt += unseen_ends_weight * weight(rival.likeness - best.likeness);
  }
  return doubt < max_doubt_share * backing;
}

}  // namespace

bool has_ends_of(const Reading& best, const Reading& rival) {
  const auto is_shared = [&](const End& end) {
    return std::ranges::any_of(best.ends,
                               [&, at = in_plan_of(best, rival, end.at)](const End& own) {
                                 return apart(at, own.at) < same_place(best);
                               });
  };
  return !rival.ends.empty() && std::ranges::all_of(rival.ends, is_shared);
}

bool agrees(const Reading& best, const Reading& rival) {
  const auto own = static_cast<double>(best.route.size());
  const double other = static_cast<double>(rival.route.size()) * rival.plan->placement.block /
                       best.plan->placement.block;
  return has_ends_of(best, rival) &&
         std::abs(own - other) < same_route_length_share * std::max(own, other) + same_place(best);
}

bool takes_a_short_cut(const Reading& reading, const Reading& rival) {
  const bool sees_more = reading.plan->kind.rule == InkKind::Rule::strong_tone &&
                         rival.plan->kind.rule == InkKind::Rule::usual_tone &&
                         rival.plan->kind.walls == reading.plan->kind.walls;
  if (!sees_more || rival.network.piece_areas.size() != 2 ||
      rival.likeness < reading.likeness - max_fuller_ink_lag_points)
    return false;
  const Mask& walls = rival.sketch->walls;
  const auto reach = static_cast<int>(crossed_wall_corridors * rival.plan->widths.narrow);
  return std::ranges::any_of(reading.route, [&](Point p) {
    const Point at = in_plan_of(rival, reading, p);
    // Either may be a pixel out, so the wall must go on to both sides.
    const auto spans = [&](Point step) {
      return walls.at({at.x + reach * step.x, at.y + reach * step.y}) != 0 &&
             walls.at({at.x - reach * step.x, at.y - reach * step.y}) != 0;
    };
    const bool is_at_end = std::min(apart(p, reading.route.front()),
                                    apart(p, reading.route.back())) < reading.plan->widths.corridor;
    return !is_at_end && walls.at(at) != 0 && std::ranges::any_of(compass, spans);
  });
}

Verdict judge(std::span<const Reading> readings) {
  if (readings.empty() || readings[0].likeness < min_answer_points) return Verdict::no_maze;
  const Reading& best = readings[0];
  if (best.ends.empty()) return Verdict::unclear_ends;
  // Ends that miss a poor reading's corridors show that it is of something else.
  if (best.likeness < min_moved_end_points && std::ranges::any_of(best.ends, &End::is_moved))
    return Verdict::ends_miss;
  if (best.is_senseless) return Verdict::senseless;
  if (best.route.empty())
    return has_clearly_no_way(readings) ? Verdict::answer : Verdict::doubtful_block;
  return is_backed(readings) ? Verdict::answer : Verdict::two_ways;
}

}  // namespace hedgerow::picture
