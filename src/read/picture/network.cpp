#include "read/picture/network.hpp"

#include <numeric>
#include <unordered_set>

#include "hedgerow/solve.hpp"
#include "model/compass.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// For the passable pixels within `depth` steps of the outside, how many; 0 for the rest.
Grey steps_from_outside(const Mask& passable, const Mask& inside, int depth) {
  const auto offsets = side_offsets(passable.size.width);
  Grey steps = combined(passable, eroded(inside, 1), std::greater{});
  std::vector<Cell> reached;
  for (auto at = std::ranges::find(steps.values, 1); at != steps.values.end();
       at = std::find(at + 1, steps.values.end(), 1))
    reached.push_back(static_cast<Cell>(at - steps.values.begin()));
  for (std::size_t i = 0; i < reached.size() && steps[reached[i]] < depth; ++i) {
    for (const Cell step : offsets) {
      const Cell next = reached[i] + step;
      if (passable[next] == 0 || steps[next] != 0) continue;
      steps[next] = steps[reached[i]] + 1;
      reached.push_back(next);
    }
  }
  return steps;
}

/// Numbers the blobs that are more than pockets.
void number_pieces(const Blobs& blobs, const Widths& widths, Network& network) {
  std::vector<std::uint32_t> order(blobs.list.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::uint32_t label) { return blobs.list[label].area; });
  for (const Blob& blob : blobs.list) network.area += blob.area;
  const double square = widths.corridor * widths.corridor;
  const double pocket =
      std::clamp(max_pocket_floor_share * network.area, min_piece_square_corridors * square,
                 max_pocket_square_corridors * square);
  std::vector<std::uint8_t> numbers(blobs.list.size());
  network.piece_areas = {0};
  for (const std::uint32_t label : order) {
    if (blobs.list[label].area < pocket || network.piece_areas.size() > UINT8_MAX) break;
    numbers[label] = static_cast<std::uint8_t>(network.piece_areas.size());
    network.piece_areas.push_back(blobs.list[label].area);
  }
  network.pieces = Grey(blobs.labels.size);
  std::ranges::transform(blobs.labels.values, network.pieces.values.begin(),
                         [of = numbers.data()](std::uint32_t label) { return of[label]; });
}

/// Follows the middle of a gap out to the outline, and adds the way there to the network.
Point lead_out(Point from, const Grey& steps, const Distances& clearance, Network& network) {
  const std::uint8_t piece = network.pieces[from];
  while (steps[from] != 1) {
    const auto rank = [&](int side) {
      const Point next = from + compass[side];
      return steps[next] != 0 && (steps[from] == 0 || steps[next] < steps[from]) ? clearance[next]
                                                                                 : 0;
    };
    from = from + compass[std::ranges::max(search_order, {}, rank)];
    for_each_in(Rect{from, from}.grown(mouth_reach_pixels), steps.size, [&](Point p) {
      if (steps[p] != 0) network.pieces[p] = piece;
    });
  }
  return from;
}

void find_openings(const Grey& steps, const Distances& clearance, const Widths& widths,
                   Network& network) {
  const auto offsets = side_offsets(steps.size.width);
  Mask mouths(steps.size);
  const std::vector<std::uint8_t>& fringe = network.fringe.values;
  for (auto at = std::ranges::find(fringe, 1); at != fringe.end();
       at = std::find(at + 1, fringe.end(), 1)) {
    for (const Cell step : offsets) {
      const Cell next = static_cast<Cell>(at - fringe.begin()) + step;
      mouths[next] = network.pieces[next] != 0 ? 1 : 0;
    }
  }
  const Blobs gaps(mouths, true);
  for (std::uint32_t label = 1; label < gaps.list.size(); ++label) {
    const Blob& gap = gaps.list[label];
    std::pair<double, Cell> middle{INFINITY, 0};
    for_each_in(gap, steps.size, [&](Point p) {
      if (gaps.labels[p] == label)
        middle = std::min(middle, {apart(p, gap.center), cell_at(steps.size, p)});
    });
    const Opening opening{lead_out(point_of(steps.size, middle.second), steps, clearance, network),
                          apart(gap.low, gap.high)};
    // The gaps on either side of an arrow are one opening.
    const auto is_the_same = [&](const Opening& known) {
      return apart(known.at, opening.at) < widths.corridor &&
             network.pieces[known.at] == network.pieces[opening.at];
    };
    if (std::ssize(network.openings) > max_marks) return;
    if (std::ranges::none_of(network.openings, is_the_same)) network.openings.push_back(opening);
  }
}

}  // namespace

Network find_network(const Sketch& sketch, const Distances& clearance, const Widths& widths,
                     double least) {
  const Size size = clearance.size;
  const auto needed = static_cast<int>(distance_units_per_pixel * (least + 0.5));
  Mask passable = combined(sketch.inside, clearance, [needed](int is_inside, int clear) {
    return clear > needed ? is_inside : 0;
  });
  // A search from any pixel can then look to every side.
  for (int x = 0; x < size.width; ++x)
    passable[Point{x, 0}] = passable[Point{x, size.height - 1}] = 0;
  for (int y = 0; y < size.height; ++y)
    passable[Point{0, y}] = passable[Point{size.width - 1, y}] = 0;
  const double depth = sketch.lattice ? 1 : min_depth_corridors * widths.narrow;
  const Grey steps = steps_from_outside(passable, sketch.inside,
                                        std::clamp(static_cast<int>(depth), 1, UINT8_MAX));

  Network network;
  network.fringe = mask_where(steps, [](int count) { return count != 0; });
  number_pieces(Blobs(combined(passable, network.fringe, std::greater{}), false), widths, network);
  find_openings(steps, clearance, widths, network);
  return network;
}

std::optional<Point> walk_to_network(const Network& network, const Mask& walls, Point p,
                                     int reach) {
  std::vector<Point> reached{p};
  std::unordered_set<Cell> seen;
  for (std::size_t i = 0; i < reached.size() && walls.at(p, 1) == 0; ++i) {
    if (network.pieces[reached[i]] != 0) return reached[i];
    for (const int side : search_order) {
      const Point next = reached[i] + compass[side];
      if (walls.at(next, 1) == 0 && apart(next, p) <= reach &&
          seen.insert(cell_at(walls.size, next)).second)
        reached.push_back(next);
    }
  }
  return std::nullopt;
}

Point nearest_in_network(const Network& network, Point p) {
  std::pair<double, Cell> best{INFINITY, 0};
  const Size size = network.pieces.size;
  for (int reach = 8; best.first > reach / 2.0; reach *= 2) {
    for_each_in(Rect{p, p}.grown(reach), size, [&](Point q) {
      if (network.pieces[q] != 0) best = std::min(best, {apart(p, q), cell_at(size, q)});
    });
  }
  return point_of(size, best.second);
}

Point extend_network(Network& network, const Distances& clearance, Point from, Point aim) {
  std::vector<Point> way;
  for (int i = 0, steps = static_cast<int>(apart(from, aim)) + 1; i <= steps; ++i) {
    const Point p = to_pixel(to_vec(from) + to_vec(aim - from) * (1.0 * i / steps));
    const bool is_foreign = network.fringe.at(p, 1) != 0 ||
                            (network.pieces[p] != 0 && network.pieces[p] != network.pieces[from]);
    if (is_foreign || clearance[p] < min_extension_clearance_pixels * distance_units_per_pixel)
      return from;
    way.push_back(p);
  }
  for (const Point p : way)
    for_each_in(Rect{p, p}.grown(1), clearance.size,
                [&](Point q) { network.pieces[q] = network.pieces[from]; });
  return aim;
}

std::vector<Point> find_route(const Network& network, Point start, std::span<const Point> goals) {
  const Size size = network.pieces.size;
  Grid grid(size);
  for_each_in(size, [&](Point p) {
    if (network.pieces[p] == network.pieces[start]) grid.floor.set(p, true);
  });
  grid.ends.start = grid.cell(start);
  for (const Point goal : goals) {
    if (grid.floor.at(goal)) grid.ends.goals.push_back(grid.cell(goal));
  }
  std::vector<Point> route;
  if (grid.ends.goals.empty()) return route;
  for (const Solution solution = solve(grid); const Cell pixel : solution.path)
    route.push_back(grid.point(pixel));
  return route;
}

}  // namespace hedgerow::picture
