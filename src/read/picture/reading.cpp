#include "read/picture/reading.hpp"

#include "read/picture/evidence.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

std::vector<End> settle_ends(const Reading& reading, const GivenEnds& given) {
  std::vector<End> found = reading.found.pair;
  if (!given.start && given.goals.empty()) return found;
  const auto snapped = [&](Vec p) {
    return snap_end(*reading.sketch, reading.network, reading.plan->widths,
                    to_pixel(reading.plan->placement.to_plan(p)));
  };
  std::vector<End> ends{given.start ? snapped(*given.start) : End{}};
  for (const Vec goal : given.goals) ends.push_back(snapped(goal));
  if (given.start && !given.goals.empty()) return ends;
  if (const std::vector<Point>& all = reading.found.candidates; found.empty()) {
    const bool has_one_other =
        all.size() == 1 &&
        apart(all[0], ends.back().at) > same_end_corridors * reading.plan->widths.corridor;
    if (!has_one_other) return {};
    found = {{all[0], reading.network.openings.empty() ? EndSource::marks : EndSource::openings}};
  }
  // With one end given, the other is whichever of the picture's two is farther from it.
  const End other =
      std::ranges::max(found, {}, [&](const End& end) { return apart(end.at, ends.back().at); });
  (given.start ? ends.emplace_back() : ends[0]) = other;
  return ends;
}

}  // namespace

std::optional<Reading> read_sketch(Reading reading, const GivenEnds& given, double picture_area) {
  const Widths& widths = reading.plan->widths;
  const double share = reading.squeezes ? squeezed_clearance_corridors : usual_clearance_corridors;
  // The middle of a corridor must be as wide as a pixel of the picture.
  const double least =
      std::clamp(widths.narrow / 2 - min_passage_picture_pixels / reading.plan->placement.block,
                 0.0, share * widths.narrow);
  reading.network = find_network(*reading.sketch, *reading.clearance, widths, least);
  if (reading.network.piece_areas.size() < 2) return std::nullopt;
  reading.likeness = reading.points = weigh_likeness(reading, picture_area);
  if (reading.likeness < min_likeness_points) return std::nullopt;
  reading.found = find_ends(*reading.sketch, reading.network, *reading.clearance, widths);
  reading.ends = settle_ends(reading, given);
  std::vector<Point> places;
  for (End& end : reading.ends) {
    if (end.aim && !end.is_moved && reading.sketch->inside.at(*end.aim) != 0)
      end.at = extend_network(reading.network, *reading.clearance, end.at, *end.aim);
    places.push_back(end.at);
  }
  if (!places.empty())
    reading.route = find_route(reading.network, places[0], std::span(places).subspan(1));
  reading.is_senseless = is_senseless(reading);
  if (reading.likeness >= min_answer_points) reading.points += weigh_answer(reading);
  return reading;
}

}  // namespace hedgerow::picture
