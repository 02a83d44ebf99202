#include "read/picture/reading.hpp"

#include "read/picture/outline.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// Sets the reading's ends. If it cannot, it sets the verdict and leaves them empty.
void settle_ends(MazeReading& reading, const GivenEnds& given) {
  std::vector<Vec> places = given.goals;
  if (given.start) places.insert(places.begin(), *given.start);
  std::vector<End> ends = places.empty() ? reading.found.pair : std::vector<End>();
  for (const Vec place : places) {
    const auto at = snap_to(reading.corridors.sure, to_pixel(reading.seen.view.from_picture(place)),
                            reading.seen, reading.corridors);
    if (!at) {
      reading.verdict = Verdict::misplaced_end;
      reading.place = place;
      return;
    }
    ends.push_back({*at, EndSource::options});
  }
  reading.verdict = Verdict::unclear_ends;
  if (given.start.has_value() == given.goals.empty()) {
    const std::optional<End> other = other_end(reading.found, ends.back().at, reading.seen.pitch);
    if (!other) return;
    ends.insert(given.start ? ends.end() : ends.begin(), *other);
  }
  reading.ends = std::move(ends);
}

/// Returns a candidate that is not an end. An opening may lead into a part of the maze that was
/// missed, and a game's figures may block its corridors.
std::optional<Point> spare_candidate(const MazeReading& reading) {
  const std::vector<End>& pair = reading.found.pair;
  const bool is_marked = std::ranges::count(pair, EndSource::marks, &End::source) == 2;
  for (const End& candidate : reading.found.candidates) {
    const auto is_here = [&](const End& end) {
      return apart(end.at, candidate.at) < same_end_pitches * reading.seen.pitch;
    };
    // A maze with two marks often has the openings that it was first drawn with.
    if (is_marked && candidate.source == EndSource::openings) continue;
    if (std::ranges::none_of(reading.ends, is_here) && std::ranges::none_of(pair, is_here))
      return candidate.at;
  }
  return std::nullopt;
}

/// Returns the verdict, and the place in the view that it is about.
std::pair<Verdict, Point> judge(const MazeReading& reading, const Route& route) {
  if (route.steps >= 0) return {Verdict::path, {}};
  if (route.doubt) return {Verdict::doubtful_wall, *route.doubt};
  for (const End& end : reading.ends) {
    // Such an end is probably inside a figure or a letter.
    if (reading.corridors.main[end.at] == 0) return {Verdict::misplaced_end, end.at};
  }
  if (reading.found.unwalled) return {Verdict::incomplete, *reading.found.unwalled};
  if (const auto spare = spare_candidate(reading)) return {Verdict::incomplete, *spare};
  return {Verdict::no_path, {}};
}

/// Looks for a path between the reading's ends, and sets the verdict.
void settle_route(MazeReading& reading, const GivenEnds& given) {
  std::vector<Point> places;
  std::ranges::transform(reading.ends, std::back_inserter(places), &End::at);
  const Route route = check_route(reading.seen, reading.corridors, places);
  reading.steps = route.steps;
  const bool is_short =
      route.steps >= 0 && route.steps < min_ends_apart_pitches * reading.seen.pitch;
  if (is_short && !given.start && given.goals.empty()) {
    reading.ends.clear();
    return;
  }
  const auto [verdict, place] = judge(reading, route);
  reading.verdict = verdict;
  reading.place = reading.seen.view.to_picture(to_vec(place));
}

MazeReading read_view(const Image& image, const Location& location, const View& view,
                      const GivenEnds& given) {
  if (static_cast<double>(view.size.area()) > max_area_pixels) return {{}, Verdict::too_large};
  MazeReading reading{segment(image, location, view)};
  Segmentation& seen = reading.seen;
  const WallCheck& check = reading.check = check_walls(image, seen);
  if (seen.certainty < min_certainty_levels || !check.has_right_shade) return reading;
  settle_by_brightness(check, seen);
  fill_pockets(check, seen);
  trim_outline(check, seen);
  if (area_of(seen.inside()) < min_maze_area_square_pitches * seen.pitch * seen.pitch)
    return reading;
  reading.corridors = find_corridors(seen, check);
  reading.found = find_ends(image, seen, reading.corridors);
  settle_ends(reading, given);
  if (!reading.ends.empty()) settle_route(reading, given);
  return reading;
}

bool is_sure(const End& end) {
  return end.source == EndSource::options || end.points > sure_end_points;
}

bool is_same_place(const MazeReading& reading, const End& end, const MazeReading& other,
                   const End& other_end) {
  const Vec in_picture = reading.seen.view.to_picture(to_vec(end.at));
  const Point there = to_pixel(other.seen.view.from_picture(in_picture));
  return apart(other_end.at, there) < same_end_pitches * other.seen.pitch;
}

/// Whether the other reading has each end that is not sure too, and clearly ahead of its third
/// candidate.
bool are_ends_confirmed(const MazeReading& reading, const MazeReading& other) {
  const std::vector<End>& candidates = other.found.candidates;
  // Two weak ends side by side are more likely one ragged opening.
  const bool are_side_by_side =
      reading.ends.size() == 2 &&
      apart(reading.ends[0].at, reading.ends[1].at) < min_ends_apart_pitches * reading.seen.pitch;
  const double least = candidates.size() > 2 ? candidates[2].points + min_end_lead_points / 2 : 0;
  return std::ranges::all_of(reading.ends, [&](const End& end) {
    if (is_sure(end)) return true;
    return !are_side_by_side && std::ranges::any_of(candidates, [&](const End& each) {
      return each.points > least && is_same_place(reading, end, other, each);
    });
  });
}

/// Whether the other reading has a likely mark that this one did not even consider.
bool overlooks_a_mark(const MazeReading& reading, const MazeReading& other) {
  return std::ranges::any_of(other.found.candidates, [&](const End& mark) {
    const auto is_here = [&](const End& end) { return is_same_place(reading, end, other, mark); };
    return mark.source == EndSource::marks && mark.points > min_end_points &&
           std::ranges::none_of(reading.found.candidates, is_here);
  });
}

bool is_sure(const MazeReading& reading) {
  return reading.verdict == Verdict::path && std::ranges::all_of(reading.ends, [](const End& end) {
           return is_sure(end) && !end.is_beside_its_mark;
         });
}

/// Thin walls, narrow gaps and small marks are clearer at a larger size, so a result that is not
/// sure gets a closer look. The two looks must agree on the ends.
MazeReading read_location(const Image& image, const Location& location, const GivenEnds& given) {
  const View view = location.view(image.size);
  const View closer = location.view(image.size, closer_look_ratio);
  MazeReading first = read_view(image, location, view, given);
  if (is_sure(first) || first.verdict >= Verdict::too_large) return first;
  MazeReading second = read_view(image, location, closer, given);
  if (second.verdict >= Verdict::too_large) return first;
  const bool reaches_the_marks =
      is_sure(second) && std::ranges::any_of(first.ends, &End::is_beside_its_mark);
  if (second.verdict < first.verdict || reaches_the_marks ||
      (first.verdict == Verdict::no_path && !second.ends.empty()))
    std::swap(first, second);
  const bool has_own_ends = !given.start && given.goals.empty();
  if (!are_ends_confirmed(first, second) || (has_own_ends && overlooks_a_mark(first, second))) {
    first.verdict = Verdict::unclear_ends;
    first.ends.clear();
  }
  return first;
}

/// Walls and corridors of equal width look alike to the network, but the ends tell them apart.
double shade_points(const MazeReading& reading, const Location& location, const GivenEnds& given) {
  if (reading.verdict >= Verdict::too_large) return -INFINITY;
  const auto is_on_floor = [&](Vec end) {
    return is_likely(reading.seen.mean.floor.at(to_pixel(reading.seen.view.from_picture(end))));
  };
  const std::array signs{location.walls == Shade::dark,
                         !reading.found.pair.empty(),
                         !reading.found.unwalled,
                         reading.verdict == Verdict::path,
                         given.start && is_on_floor(*given.start),
                         !given.goals.empty() && is_on_floor(given.goals[0])};
  return static_cast<double>(std::ranges::count(signs, true)) + std::log2(location.score) / 2;
}

}  // namespace

MazeReading read_maze(const Image& image, std::optional<Shade> walls, const GivenEnds& given) {
  const std::vector<Location> locations = locate_maze(image, walls);
  if (locations.empty()) return {};
  MazeReading best = read_location(image, locations[0], given);
  const bool is_usual = is_sure(best) && best.seen.walls == Shade::dark && !best.found.pair.empty();
  if (locations.size() == 1 || is_usual || best.verdict == Verdict::too_large) return best;
  MazeReading other = read_location(image, locations[1], given);
  if (other.verdict >= Verdict::too_large) return best;
  const double lead =
      shade_points(best, locations[0], given) - shade_points(other, locations[1], given);
  if (lead < 0) std::swap(best, other);
  if (std::abs(lead) < min_shade_lead_points && best.verdict <= Verdict::no_path &&
      other.verdict == Verdict::path)
    best.verdict = Verdict::two_shades;
  return best;
}

}  // namespace hedgerow::picture
