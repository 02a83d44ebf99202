#include "read/picture/ends.hpp"

#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// A mark that a corridor reaches.
struct Marked {
  Mark mark;
  Point at;
  double salience = 0;
};

double distance_to(const Rect& box, Point p) {
  return apart(p, {std::clamp(p.x, box.low.x, box.high.x), std::clamp(p.y, box.low.y, box.high.y)});
}

bool are_alike(const Mark& a, const Mark& b) {
  const int same = same_mark_color_levels;
  const bool same_color = (a.vividness == 0) == (b.vividness == 0) &&
                          (a.vividness == 0 || squared_difference(a.color, b.color) < same * same);
  return same_color && std::max(a.area, b.area) < same_mark_area_ratio * std::min(a.area, b.area);
}

/// In corridors times levels of colour. A streak or a stain along a wall counts for less than a
/// disc of its area in the middle.
double salience_of(const Mark& mark, const Distances& clearance, const Widths& widths) {
  const double size =
      std::sqrt(mark.area * mark.box.shorter_side() / mark.box.longer_side()) / widths.corridor;
  const double clear = clearance[mark.center] / distance_units_per_pixel / widths.corridor;
  const double centered =
      clear == 0 ? 1 : std::clamp(clear / centered_mark_corridors, min_centered_weight, 1.0);
  const bool is_solid =
      size > min_solid_mark_corridors &&
      mark.area > min_solid_mark_fill_share * mark.box.width() * mark.box.height() &&
      mark.box.longer_side() < max_solid_mark_aspect_ratio * mark.box.shorter_side();
  const int vividness =
      mark.vividness == 0
          ? plain_mark_vividness
          : std::clamp(mark.vividness,
                       is_solid && mark.vividness > max_grey_vividness ? solid_mark_vividness : 0,
                       full_vividness);
  return size * centered * vividness;
}

/// Without coins, pellets and other things that come in numbers, or specks beside bolder marks.
std::vector<Marked> telling_marks(const std::vector<Marked>& all) {
  std::vector<Marked> kept;
  std::ranges::copy_if(all, std::back_inserter(kept), [&](const Marked& one) {
    return std::ranges::count_if(all, [&](const Marked& other) {
             return are_alike(one.mark, other.mark);
           }) < min_items;
  });
  std::ranges::stable_sort(kept, std::greater{}, &Marked::salience);
  // A faint mark is no end, but it casts doubt on two that are little bolder.
  const auto is_faint = [](const Marked& one) { return one.salience < min_end_salience; };
  if (std::ranges::find_if(kept, is_faint) - kept.begin() != 2) std::erase_if(kept, is_faint);
  if (kept.size() > 2 && kept[1].salience > min_end_salience_ratio * kept[2].salience)
    kept.resize(2);
  if (kept.size() == 2 && kept[0].salience > max_ends_salience_ratio * kept[1].salience)
    kept.resize(1);
  // Green comes before any other colour, and red last.
  std::ranges::sort(kept, {}, [](const Marked& one) {
    const int redness = one.mark.vividness == 0 ? 0 : one.mark.color.red - one.mark.color.green;
    return std::tuple(redness / redness_band_levels, one.mark.box.low.y, one.mark.box.low.x);
  });
  return kept;
}

std::optional<Point> place_of(const Mark& mark, const Sketch& sketch, const Network& network,
                              const Widths& widths) {
  const int reach = mark.box.longer_side() / 2 + static_cast<int>(widths.corridor);
  const auto near = sketch.inside[mark.center] != 0
                        ? walk_to_network(network, sketch.walls, mark.center, reach)
                        : std::nullopt;
  if (near) return near;
  // A rim may wall the mark in.
  const Point nearest = nearest_in_network(network, mark.center);
  const bool touches = distance_to(mark.box, nearest) <=
                       max_rim_corridors * widths.corridor +
                           std::min(widths.wall + 1, max_rim_wall_corridors * widths.corridor);
  // Or it may be set in the outer wall.
  const Rect round = mark.box.grown(static_cast<int>(widths.corridor / 2));
  const bool is_in_rim = sketch.inside.at(round.low) == 0 || sketch.inside.at(round.high) == 0;
  return touches && (!sketch.lattice || is_in_rim) ? std::optional(nearest) : std::nullopt;
}

/// The middle of a maze that is round, or has a room there.
std::optional<Point> middle_of(const Sketch& sketch, const Network& network,
                               const Distances& clearance, const Widths& widths) {
  const Blob whole = std::ranges::max(Blobs(sketch.inside, false).list, {}, &Blob::area);
  // A tilted photo shifts the middle, so a room near it is the better guide.
  Point roomiest = nearest_in_network(network, whole.center);
  const Point nearest = roomiest;
  for_each_in(Rect{whole.center, whole.center}.grown(
                  static_cast<int>(room_search_corridors * widths.corridor)),
              clearance.size, [&](Point p) {
                if (network.pieces[p] != 0 && clearance[p] > clearance[roomiest]) roomiest = p;
              });
  int most = 0;
  for (Cell pixel = 0; pixel < clearance.count(); ++pixel)
    most = std::max<int>(most, network.pieces[pixel] != 0 ? clearance[pixel] : 0);
  if (clearance[roomiest] >= min_roomiest_share * most &&
      2 * most / distance_units_per_pixel > min_room_corridors * widths.corridor)
    return roomiest;
  const double fill = static_cast<double>(whole.area) / (whole.width() * whole.height());
  return std::abs(fill - disc_fill_share) < disc_fill_slack_share &&
                 sketch.outline != Sketch::Outline::convex && !sketch.lattice
             ? std::optional(nearest)
             : std::nullopt;
}

/// The marks that corridors reach. Bold ones that they do not are counted.
std::vector<Marked> reached_marks(const Sketch& sketch, const Network& network,
                                  const Distances& clearance, const Widths& widths, int& in_walls) {
  std::vector<Marked> reached;
  if (std::ssize(sketch.marks) > max_marks) return reached;
  for (const Mark& mark : sketch.marks) {
    const double salience = salience_of(mark, clearance, widths);
    const bool is_inside = sketch.inside[mark.center] != 0;
    const bool is_bold = mark.vividness > 0 && salience > bold_salience;
    // A bold one outside may fill the opening that it marks.
    if (salience < min_rival_salience || (!is_inside && (!is_bold || network.openings.size() >= 2)))
      continue;
    const std::optional<Point> at = place_of(mark, sketch, network, widths);
    if (at) reached.push_back({mark, *at, salience});
    if (!at && is_inside && is_bold) ++in_walls;
  }
  return reached;
}

}  // namespace

FoundEnds find_ends(const Sketch& sketch, const Network& network, const Distances& clearance,
                    const Widths& widths) {
  FoundEnds found;
  const std::vector<Marked> inner =
      reached_marks(sketch, network, clearance, widths, found.marks_in_walls);
  std::vector<End> openings;
  std::vector<End> signed_openings;
  const double near = max_sign_gap_corridors * widths.wide + widths.wall;
  const std::vector<Marked> marks = telling_marks(inner);
  for (const Marked& one : marks) found.candidates.push_back(one.at);
  const auto is_at = [&](const Marked& one, Point opening) {
    return distance_to(one.mark.box, opening) < near;
  };
  std::vector<End> bare_openings;
  for (const Opening& opening : network.openings) {
    const End end{opening.at, EndSource::openings};
    openings.push_back(end);
    const bool has_mark =
        std::ranges::any_of(marks, [&](const Marked& one) { return is_at(one, end.at); });
    const bool has_sign = std::ranges::any_of(sketch.marks, [&](const Mark& mark) {
      return sketch.inside[mark.center] == 0 && distance_to(mark.box, end.at) < near;
    });
    if (has_mark || has_sign) signed_openings.push_back(end);
    if (!has_mark) bare_openings.push_back(end);
    if (!has_mark) found.candidates.push_back(end.at);
  }

  std::vector<End> marked;
  marked.reserve(marks.size());
  for (const Marked& one : marks)
    marked.push_back({one.at, EndSource::marks, false, one.mark.center});
  const bool are_vivid = std::ranges::all_of(
      marks, [](const Marked& one) { return one.mark.vividness >= min_end_vividness; });
  const bool rival = openings.size() == 2 && !bare_openings.empty();
  if (marked.size() == 2 &&
      (!rival || (are_vivid && inner.size() == 2 && signed_openings.size() < 2))) {
    found.pair = marked;
    found.marks_passed_over =
        static_cast<int>(std::ranges::count_if(
            inner, [](const Marked& one) { return one.salience >= min_end_salience; })) -
        2;
    if (rival) found.runner_up = openings;
  } else if (openings.size() == 2) {
    found.pair = openings;
    if (marked.size() == 2) found.runner_up = marked;
    found.marks_passed_over = static_cast<int>(marks.size() + bare_openings.size()) - 2;
  } else if (marked.size() == 1 && bare_openings.size() == 1) {
    found.pair = {bare_openings[0], marked[0]};
  } else if (openings.size() == 1 && marked.size() + bare_openings.size() == 1) {
    if (const auto middle = middle_of(sketch, network, clearance, widths))
      found.pair = {openings[0], {*middle, EndSource::center}};
  } else if (signed_openings.size() == 2) {
    found.pair = signed_openings;
  }
  found.is_plain =
      found.candidates.size() == 2 && openings.size() <= 2 &&
      (inner.size() <= 1 || found.pair.empty() || found.pair[0].source == found.pair[1].source);
  return found;
}

End snap_end(const Sketch& sketch, const Network& network, const Widths& widths, Point p) {
  const bool is_outside = sketch.inside.at(p) == 0;
  std::optional<Point> at = walk_to_network(
      network, sketch.walls, p, static_cast<int>(snap_reach_corridors * widths.corridor));
  const Point nearest = at ? *at : nearest_in_network(network, p);
  const bool is_sealed_in = !at && !is_outside && sketch.walls[p] == 0;
  if (!at && is_outside && !network.openings.empty()) {
    // Whoever points at an arrow means the gap, and not the corridor behind the outer wall.
    const Point gap = std::ranges::min(network.openings, {}, [&](const Opening& one) {
                        return apart(one.at, p);
                      }).at;
    if (apart(gap, p) < apart(nearest, p) + opening_pull_corridors * widths.corridor) at = gap;
  }
  const Point chosen = at.value_or(nearest);
  return {chosen, EndSource::options, is_sealed_in || apart(chosen, p) > widths.corridor, p};
}

}  // namespace hedgerow::picture
