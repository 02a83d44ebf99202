#include "read/picture/pieces.hpp"

#include <map>

#include "read/picture/polygon.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// Calls `visit(before, after, length)` for each stretch of floor, along rows and columns, between
/// two blobs that are at least `least` long.
template <class Visit>
void for_each_gap(const Blobs& blobs, double least, Visit visit) {
  struct LastInk {
    std::uint32_t label = 0;
    int at = 0;
  };
  const auto meet = [&](LastInk& last, std::uint32_t label, int at) {
    if (last.label != 0 && at - last.at > 1) visit(last.label, label, at - last.at - 1);
    last = {label, at};
  };
  std::vector<std::uint8_t> counts(blobs.list.size());
  for (std::size_t label = 1; label < counts.size(); ++label)
    counts[label] = blobs.list[label].longer_side() >= least ? 1 : 0;
  const auto [width, height] = blobs.labels.size;
  std::vector<LastInk> above(width);
  for (int y = 0; y < height; ++y) {
    const std::uint32_t* const row = &blobs.labels[Point{0, y}];
    LastInk left;
    for (int x = 0; x < width; ++x) {
      if (counts[row[x]] == 0) continue;
      meet(left, row[x], x);
      meet(above[x], row[x], y);
    }
  }
}

/// For each blob, its area over half its perimeter.
std::vector<double> mean_thickness(const Blobs& blobs) {
  std::vector<double> edges(blobs.list.size());
  const std::vector<std::uint32_t>& labels = blobs.labels.values;
  for (std::size_t width = blobs.labels.size.width, i = width; i < labels.size(); ++i) {
    if (labels[i] != 0)
      edges[labels[i]] += (labels[i - 1] == 0 ? 1 : 0) + (labels[i - width] == 0 ? 1 : 0);
  }
  for (std::size_t label = 1; label < edges.size(); ++label)
    edges[label] = blobs.list[label].area / (edges[label] + 1);
  return edges;
}

bool surrounds(const Rect& outer, const Rect& inner) {
  return outer.grown(-1).joined(inner) == outer.grown(-1);
}

bool is_large(const Blob& piece, const Seed& seed) {
  return piece.longer_side() >= large_piece_seed_share * seed.blob.longer_side();
}

/// The pixels along the middle of each corridor in a box.
std::vector<Point> find_ridges(const Distances& clearance, const Rect& box) {
  std::vector<Point> ridges;
  for_each_in(box.grown(-2), clearance.size, [&](Point p) {
    const int here = clearance[p];
    // Level or nearly so along the corridor, which leaves out the ridges that run into corners.
    const auto is_ridge = [&](Point step) {
      const auto at = [&](int along, int across) {
        return clearance[Point{p.x + along * step.y + across * step.x,
                               p.y - along * step.x + across * step.y}];
      };
      return here >= at(0, 1) && here > at(0, -1) &&
             2 * here >= at(0, 2) + at(0, -2) + min_ridge_drop_fifths &&
             std::abs(at(2, 0) - at(-2, 0)) <= max_ridge_slope_fifths;
    };
    if (here > distance_units_per_pixel &&
        (is_ridge({1, 0}) || is_ridge({0, 1}) || is_ridge({1, 1}) || is_ridge({1, -1})))
      ridges.push_back(p);
  });
  return ridges;
}

/// How much of the floor among the walls is far from any.
double room_share(const Mask& walls, const Distances& clearance, const Widths& widths) {
  const Mask hull = within_hull(walls);
  const auto area_beyond = [&](int least) {
    return static_cast<double>(std::ranges::count(
        combined(hull, clearance,
                 [least](int is_in, int clear) { return clear > least ? is_in : 0; })
            .values,
        1));
  };
  return area_beyond(static_cast<int>(distance_units_per_pixel *
                                      (room_clearance_corridors * widths.corridor + 1))) /
         (area_beyond(0) + 1);
}

}  // namespace

std::optional<Seed> find_seed(const Blobs& blobs) {
  const auto side = [&](std::uint32_t label) { return blobs.list[label].longer_side(); };
  const double least = min_maze_side_pixels;
  // How much a gap tells for the blob at one end of it.
  const auto weight = [&](std::uint32_t own, std::uint32_t other, int gap) {
    if (gap < min_gap_pixels || gap > max_gap_piece_share * side(own)) return 0.0;
    return own == other                                        ? std::sqrt(gap)
           : side(other) > min_partner_piece_share * side(own) ? other_piece_weight * std::sqrt(gap)
                                                               : 0.0;
  };
  std::vector<double> scores(blobs.list.size());
  for_each_gap(blobs, least, [&](std::uint32_t a, std::uint32_t b, int gap) {
    scores[a] += weight(a, b, gap);
    scores[b] += weight(b, a, gap);
  });
  const auto best = static_cast<std::uint32_t>(std::ranges::max_element(scores) - scores.begin());
  if (best == 0) return std::nullopt;
  Histogram gaps;
  for_each_gap(blobs, least, [&](std::uint32_t a, std::uint32_t b, int gap) {
    if (a == best || b == best) gaps.add(gap, weight(best, a == best ? b : a, gap));
  });
  return Seed{blobs.list[best], best, gaps.quantile(typical_run_quantile)};
}

std::vector<std::uint8_t> linked_pieces(const Blobs& blobs, const Seed& seed) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> facing;
  const double near = max_piece_gap_corridors * seed.gap + 2;
  const double least = min_piece_corridors * seed.gap;
  std::vector<int> self_facing(blobs.list.size());
  for_each_gap(blobs, least, [&](std::uint32_t a, std::uint32_t b, int gap) {
    if (a == b) self_facing[a] += gap <= near ? 1 : 0;
  });
  const auto winds = [&](std::uint32_t label) {
    return self_facing[label] >= max_frame_self_facing_share * blobs.list[label].longer_side();
  };
  // The two halves of a maze may meet only across its widest corridors.
  const auto is_half = [&](std::uint32_t label) {
    return is_large(blobs.list[label], seed) && winds(label);
  };
  for_each_gap(blobs, least, [&](std::uint32_t a, std::uint32_t b, int gap) {
    if (a != b && gap <= (is_half(a) && is_half(b) ? 2 * near : near)) ++facing[std::minmax(a, b)];
  });
  std::vector<std::vector<std::uint32_t>> beside(blobs.list.size());
  for (const auto& [pair, length] : facing) {
    if (length < min_facing_corridors * seed.gap) continue;
    beside[pair.first].push_back(pair.second);
    beside[pair.second].push_back(pair.first);
  }
  const auto is_frame = [&](std::uint32_t label) {
    return surrounds(blobs.list[label], seed.blob) && !winds(label);
  };
  const auto is_art = [&, thickness = mean_thickness(blobs)](std::uint32_t label) {
    return !is_half(label) && thickness[label] > min_art_thickness_ratio * thickness[seed.label];
  };
  std::vector<std::uint8_t> linked(blobs.list.size());
  linked[seed.label] = 1;
  for (std::vector<std::uint32_t> todo{seed.label}; !todo.empty();) {
    const std::uint32_t label = todo.back();
    todo.pop_back();
    for (const std::uint32_t next : beside[label]) {
      if (linked[next] != 0 || is_frame(next) || is_art(next)) continue;
      linked[next] = 1;
      todo.push_back(next);
    }
  }
  return linked;
}

std::vector<std::uint8_t> main_pieces(const Blobs& blobs, const Seed& seed,
                                      std::vector<std::uint8_t> linked) {
  for (std::uint32_t label = 1; label < linked.size(); ++label) {
    const Blob& blob = blobs.list[label];
    const bool is_within = seed.blob.grown(seed.gap).joined(blob) == seed.blob.grown(seed.gap);
    if (!is_within && (!is_large(blob, seed) || surrounds(blob, seed.blob))) linked[label] = 0;
  }
  return linked;
}

std::optional<Corridors> find_corridors(const Mask& walls, const Rect& box, double gap) {
  const Distances clearance = distances_to(walls);
  std::vector<Point> ridges = find_ridges(clearance, box);
  const auto width_at = [&](Point p) { return 2 * clearance[p] / distance_units_per_pixel - 0.5; };
  // The space beside a slanted maze is as wide as anything, and cracks in ink as narrow.
  std::erase_if(ridges, [&](Point p) {
    return width_at(p) > max_width_to_guess_ratio * gap ||
           width_at(p) < min_width_to_guess_ratio * gap;
  });
  std::vector<double> all(ridges.size());
  std::ranges::transform(ridges, all.begin(), width_at);
  // The typical width is that of most of the floor, and not of the many necks in a maze of
  // octagons.
  Histogram by_area;
  for (const Point p : ridges) by_area.add(clearance[p], width_at(p));
  const Widths widths{2 * by_area.quantile(typical_floor_quantile) / distance_units_per_pixel - 0.5,
                      quantile(all, narrow_width_quantile), quantile(all, wide_width_quantile),
                      static_cast<double>(std::max(measure_thickness(walls).stroke, 1))};
  const bool is_enough =
      widths.corridor >= min_plan_corridor_pixels &&
      box.shorter_side() >= min_maze_side_corridors * widths.corridor &&
      static_cast<double>(all.size()) >= min_ridge_length_corridors * widths.corridor;
  if (!is_enough || room_share(walls, clearance, widths) > max_plan_room_share) return std::nullopt;
  Corridors corridors{widths, {}};
  for (Cell i = 0; i < ridges.size(); i += sample_stride(ridges.size(), middle_samples)) {
    if (const double width = width_at(ridges[i]);
        width * middle_width_slack_ratio >= widths.narrow &&
        width <= middle_width_slack_ratio * widths.wide)
      corridors.middles.push_back(ridges[i]);
  }
  return corridors;
}

}  // namespace hedgerow::picture
