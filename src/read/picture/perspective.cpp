#include "read/picture/perspective.hpp"

#include <numbers>
#include <numeric>

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// A bit of a wall's edge.
struct Edge {
  Vec at;
  Vec normal;
};

Vec unit(double angle) { return {std::cos(angle), std::sin(angle)}; }

/// By the structure tensor. Corners and ends have no one direction, and are left out.
std::vector<Edge> straight_edges(const Mask& walls) {
  const Raster<float> soft = box_mean(mapped(walls, [](float value) { return value; }), 1);
  const int reach = edge_reach_pixels;
  std::vector<Point> rim;
  for_each_in(Rect::of(walls.size).grown(-reach - 1), walls.size, [&](Point p) {
    if (walls[p] != walls[Point{p.x - 1, p.y}] || walls[p] != walls[Point{p.x, p.y - 1}])
      rim.push_back(p);
  });
  std::vector<Edge> edges;
  // An odd step, which is 1 unless the rim has more pixels than the sample.
  const std::size_t stride = 2 * (rim.size() / edge_sample_pixels) + 1;
  for (std::size_t i = 0; i < rim.size(); i += stride) {
    Vec twice;
    double energy = 0;
    for_each_in(Rect{rim[i], rim[i]}.grown(reach), walls.size, [&](Point p) {
      const double x = soft[Point{p.x + 1, p.y}] - soft[Point{p.x - 1, p.y}];
      const double y = soft[Point{p.x, p.y + 1}] - soft[Point{p.x, p.y - 1}];
      twice = twice + Vec{x * x - y * y, 2 * x * y};
      energy += x * x + y * y;
    });
    if (twice.length() > min_straight_edge_share * energy)
      edges.push_back({to_vec(rim[i]), unit(std::atan2(twice.y, twice.x) / 2)});
  }
  return edges;
}

/// The sine of the angle between an edge and the pencil's line through it.
double misfit(const Edge& edge, const Pencil& pencil) {
  const Vec along = pencil.direction - edge.at * pencil.convergence;
  return std::abs(along.dot(edge.normal)) / along.length();
}

std::vector<Edge> edges_along(const std::vector<Edge>& edges, const Pencil& pencil,
                              double degrees) {
  std::vector<Edge> along;
  std::ranges::copy_if(edges, std::back_inserter(along),
                       [&, most = std::sin(degrees * degree)](const Edge& edge) {
                         return misfit(edge, pencil) < most;
                       });
  return along;
}

/// Least squares on the edges that nearly fit, with less slack in each round.
Pencil fitted(const std::vector<Edge>& edges, Pencil pencil) {
  for (int round = 0;; ++round) {
    const double slack = min_crossing_degrees / 2.0 * std::pow(direction_slack_ratio, round);
    if (slack < direction_slack_degrees) break;
    Vec first;  // The two rows of the normal equations.
    Vec second;
    Vec sums;
    for (const Edge& edge : edges_along(edges, pencil, slack)) {
      const Vec terms{edge.normal.dot(pencil.direction.turned()), -edge.normal.dot(edge.at)};
      first = first + terms * terms.x;
      second = second + terms * terms.y;
      sums = sums - terms * edge.normal.dot(pencil.direction);
    }
    const double determinant = first.cross(second);
    if (determinant <= 0) break;
    const Vec direction =
        pencil.direction + pencil.direction.turned() * (sums.cross(second) / determinant);
    pencil = {direction.with_length(1), first.cross(sums) / determinant / direction.length()};
  }
  return pencil;
}

/// High when the edges fall on few lines of the pencil.
double sharpness(const std::vector<Edge>& edges, const Pencil& pencil, double radius) {
  std::vector<double> lines(static_cast<std::size_t>(4 * radius) + 2);
  for (const Edge& edge : edges) {
    const double offset =
        pencil.direction.cross(edge.at) / (1 - pencil.convergence * pencil.direction.dot(edge.at));
    if (!(std::abs(offset) < 2 * radius)) continue;
    const double line = (offset + 2 * radius) / line_width_pixels;
    const auto whole = static_cast<std::size_t>(line);
    lines[whole] += static_cast<double>(whole + 1) - line;
    lines[whole + 1] += line - static_cast<double>(whole);
  }
  // With its neighbours, so that it matters little where the bins begin.
  std::adjacent_difference(lines.begin(), lines.end(), lines.begin(), std::plus{});
  return std::inner_product(lines.begin(), lines.end(), lines.begin(), 0.0);
}

/// The directions of short edges are biased by the pixels; whole lines are not.
Pencil sharpened(const std::vector<Edge>& all, Pencil pencil, double radius, Vec axis) {
  const std::vector<Edge> edges = edges_along(all, pencil, 2 * direction_slack_degrees);
  double best = sharpness(edges, pencil, radius);
  if (sharpness(edges, {axis}, radius) >= best) return {axis};
  double step = first_turn_degrees * degree;
  while (step * radius > last_turn_pixels) {
    const Pencil from = pencil;
    const double before = best;
    for (const Vec move : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
      const Pencil next{(from.direction + from.direction.turned() * (move.x * step)).with_length(1),
                        from.convergence + 2 * move.y * step / radius};
      if (const double value = sharpness(edges, next, radius); value > best)
        std::tie(best, pencil) = std::pair{value, next};
    }
    if (best == before) step /= 2;
  }
  return sharpness(edges, {axis}, radius) >= min_upright_fit_share * best ? Pencil{axis} : pencil;
}

/// The two commonest directions that are far apart. Near the centre, perspective changes them
/// least.
std::array<Pencil, 2> commonest_directions(const std::vector<Edge>& edges, double radius) {
  std::array<double, 180> counts{};
  const int spread = direction_slack_degrees;
  for (const Edge& edge : edges) {
    const auto angle =
        static_cast<int>(std::lround(std::atan2(edge.normal.y, edge.normal.x) / degree)) + 270;
    for (int off = -spread; off <= spread; ++off)
      counts[(angle + off) % 180] += (spread + 1 - std::abs(off)) / (radius / 2 + edge.at.length());
  }
  const auto first = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
  for (int off = -min_crossing_degrees; off <= min_crossing_degrees; ++off)
    counts[(first + 180 + off) % 180] = 0;
  const auto second = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
  std::array<Pencil, 2> pencils{{{unit(first * degree)}, {unit(second * degree)}}};
  if (std::abs(pencils[0].direction.x) < std::abs(pencils[1].direction.x))
    std::swap(pencils[0], pencils[1]);
  if (pencils[0].direction.x < 0) pencils[0].direction = pencils[0].direction * -1;
  if (pencils[0].direction.cross(pencils[1].direction) < 0)
    pencils[1].direction = pencils[1].direction * -1;
  return pencils;
}

}  // namespace

std::optional<Vec> Perspective::to_flat(Vec p) const {
  const auto& [rows, columns] = pencils;
  const Vec off = p - center;
  const Vec along = Vec{off.cross(columns.direction), rows.direction.cross(off)} *
                    (1 / rows.direction.cross(columns.direction));
  const double depth = 1 - rows.convergence * along.x - columns.convergence * along.y;
  return depth > 1 / max_foreshortening_ratio ? std::optional(along * (1 / depth)) : std::nullopt;
}

bool Perspective::is_head_on() const {
  return pencils[0].direction.y == 0 && pencils[1].direction.x == 0 &&
         pencils[0].convergence == 0 && pencils[1].convergence == 0;
}

std::optional<Perspective> find_perspective(const Mask& floor) {
  std::vector<Edge> edges = straight_edges(floor);
  if (edges.empty()) return std::nullopt;
  const auto count = static_cast<double>(edges.size());
  Vec sum;
  for (const Edge& edge : edges) sum = sum + edge.at;
  const Vec center = to_vec(to_pixel(sum * (1 / count)));
  double radius = 1;
  for (Edge& edge : edges) {
    edge.at = edge.at - center;
    radius = std::max(radius, edge.at.length());
  }

  Perspective view{center, commonest_directions(edges, radius)};
  double explained = 0;
  for (Pencil& pencil : view.pencils) {
    pencil = fitted(edges, pencil);
    explained +=
        static_cast<double>(edges_along(edges, pencil, 2 * direction_slack_degrees).size());
  }
  const bool cross = view.pencils[0].direction.cross(view.pencils[1].direction) >
                     std::sin(min_crossing_degrees * degree);
  if (!cross || explained < min_square_edge_share * count) return std::nullopt;
  view.pencils = {sharpened(edges, view.pencils[0], radius, {1, 0}),
                  sharpened(edges, view.pencils[1], radius, {0, 1})};
  return view;
}

}  // namespace hedgerow::picture
