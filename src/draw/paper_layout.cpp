#include "draw/paper_layout.hpp"

#include <algorithm>
#include <cmath>

#include "model/compass.hpp"
#include "model/contents.hpp"
#include "model/mesh.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

constexpr double caption_height = 1.25;

Vec to_vec(FixedPoint point) {
  return Vec{static_cast<double>(point.x), static_cast<double>(point.y)} * (1.0 / FixedPoint::unit);
}

/// Up to three floors go in one row. More floors are arranged in about a square.
int floors_across(int floors, int wanted) {
  if (wanted > 0) return wanted;
  return floors <= 3 ? floors : static_cast<int>(std::ceil(std::sqrt(floors)));
}

double margin_for(Vec extent) {
  constexpr double min_margin = 1.25;
  constexpr double share = 1.0 / 16;
  return std::max(min_margin, share * std::sqrt(std::max(extent.x * extent.y, 0.0)));
}

Vec floor_border(Vec extent, int floors) {
  return Vec{2, 2} * margin_for(extent) + Vec{0, floors > 1 ? caption_height : 0};
}

Vec floor_pitch(FixedPoint extent, int floors) {
  return to_vec(extent) + floor_border(to_vec(extent), floors);
}

int floors_down(int floors, int across) { return (floors + across - 1) / across; }

/// Adds a line through the points, and rounds each bend that is gentle enough to be part of a
/// curve.
void add_smooth_line(std::span<const Vec> points, Figure& figure) {
  constexpr double min_cosine = 0.9;  // A bend of about 25 degrees.
  constexpr double max_reach = 1;
  figure.move_to(points.front());
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Vec before = points[i] - points[i - 1];
    const Vec after = points[i + 1] - points[i];
    if (before.dot(after) <= min_cosine * before.length() * after.length()) {
      figure.line_to(points[i]);
      continue;
    }
    const double reach = std::min({before.length(), after.length(), max_reach});
    figure.line_to(points[i] - before.with_length(std::min(reach, before.length() / 2)));
    figure.curve_to(points[i], points[i] + after.with_length(std::min(reach, after.length() / 2)));
  }
  figure.line_to(points.back());
}

}  // namespace

PaperLayout::PaperLayout(const Maze& maze, int across)
    : maze_(&maze),
      geometry_(geometry_of(maze)),
      per_floor_(geometry_->cell_count()),
      openings_(Access::openings(maze).value_or(Openings{})),
      across_(floors_across(maze.layout().floors, across)),
      margin_(margin_for(extent())),
      pitch_(floor_pitch(geometry_->extent(), maze.layout().floors)) {
  measure_narrowest();
  if (!Access::openings(maze)) add_openings();
}

void PaperLayout::measure_narrowest() {
  // A corridor may be a little wider than the side it crosses, because that only rounds a corner.
  constexpr double corridor_per_side = 1.6;
  // Cells that are fitted to an outline vary in size. The few smallest ones should not make every
  // symbol small.
  constexpr double typical_fitted_width = 0.8;
  if (has_fitted_cells(maze_->layout())) narrowest_ = typical_fitted_width;
  if (has_square_cells(maze_->layout()) || has_fitted_cells(maze_->layout())) return;
  for (Cell cell = 0; cell < per_floor_; ++cell) {
    for (int side = 0; side < sides(cell); ++side) {
      if (std::ranges::binary_search(geometry_->fixed_walls(), geometry_->slot(cell, side)))
        continue;
      const auto [from, to] = edge(cell, side);
      narrowest_ = std::min({narrowest_, corridor_per_side * (point(from) - point(to)).length(),
                             2 * (port(cell, side) - center(cell)).length()});
    }
  }
}

Vec PaperLayout::paper_size(FixedPoint extent, int floors, int across) {
  across = floors_across(floors, across);
  const Vec pitch = floor_pitch(extent, floors);
  return {pitch.x * across, pitch.y * floors_down(floors, across)};
}

FixedPoint PaperLayout::extent_within(Vec paper, int floors, int across) {
  across = floors_across(floors, across);
  const Vec pitch{paper.x / across, paper.y / floors_down(floors, across)};
  // The margin depends on the extent, so this iterates. With an odd number of passes, the result is
  // too small rather than too large.
  Vec extent = pitch;
  for (int pass = 0; pass < 3; ++pass) extent = pitch - floor_border(extent, floors);
  extent = extent * FixedPoint::unit;
  return {static_cast<std::int64_t>(extent.x), static_cast<std::int64_t>(extent.y)};
}

Vec PaperLayout::origin(int floor) const {
  const int row = floor / across_;
  return {margin_ + pitch_.x * (floor % across_), margin_ + pitch_.y * row};
}

int PaperLayout::floor_at(Vec place) const {
  return static_cast<int>(place.y / pitch_.y) * across_ + static_cast<int>(place.x / pitch_.x);
}

Vec PaperLayout::extent() const { return to_vec(geometry_->extent()); }

std::pair<Vec, Vec> PaperLayout::outline_box(int floor) const {
  return {origin(floor) + to_vec(geometry_->outline().corner), to_vec(geometry_->outline().extent)};
}

Vec PaperLayout::center(Cell cell) const {
  return origin(floor_of(cell)) + to_vec(geometry_->center(cell % per_floor_));
}

Edge PaperLayout::edge(Cell cell, int side) const {
  const std::uint32_t base = floor_of(cell) * geometry_->vertex_count();
  return {base + geometry_->corner(cell % per_floor_, side),
          base + geometry_->corner(cell % per_floor_, side + 1)};
}

bool PaperLayout::is_shared_with_lower_cell(Cell cell, int side) const {
  const Cell next = geometry_->neighbor(cell % per_floor_, side);
  return next < cell % per_floor_ && maze_->contains(next);
}

Vec PaperLayout::point(std::uint32_t id) const {
  return origin(static_cast<int>(id / geometry_->vertex_count())) +
         to_vec(geometry_->position(id % geometry_->vertex_count()));
}

bool PaperLayout::is_arc(Edge edge) const {
  return geometry_->is_arc(edge.first % geometry_->vertex_count(),
                           edge.second % geometry_->vertex_count());
}

std::vector<Vec> PaperLayout::line(Edge edge) const {
  const Vertex per_floor = geometry_->vertex_count();
  const Vec corner = origin(static_cast<int>(edge.first / per_floor));
  std::vector<Vec> points;
  for (const FixedPoint at : geometry_->line(edge.first % per_floor, edge.second % per_floor))
    points.push_back(corner + to_vec(at));
  return points;
}

Vec PaperLayout::heading(Edge edge) const {
  constexpr double min_length = 0.3;
  const std::vector<Vec> points = line(edge);
  const auto far = std::find_if(points.begin(), points.end() - 1,
                                [&](Vec at) { return (at - points[0]).length() >= min_length; });
  const Vec chord = *far - points[0];
  if (!is_arc(edge)) return chord;
  const Vec spoke = points[0] - pivot(static_cast<int>(edge.first / geometry_->vertex_count()));
  const Vec tangent = spoke.turned().with_length(spoke.cross(chord) > 0 ? 1 : -1);
  return (tangent + chord.with_length(min_length / chord.length())).with_length(chord.length());
}

Vec PaperLayout::port(Cell cell, int side) const {
  const auto [from, to] = edge(cell, side);
  const Vec middle = midway(point(from), point(to));
  const Vec axis = pivot(floor_of(cell));
  return is_arc({from, to}) ? axis + (middle - axis).with_length((point(from) - axis).length())
                            : middle;
}

Vec PaperLayout::outward(Cell cell, int side) const {
  const auto [from, to] = edge(cell, side);
  return (point(from) - point(to)).turned().with_length(1);
}

bool PaperLayout::is_in_a_ring(Cell cell) const {
  return is_arc(edge(cell, 0)) && (center(cell) - pivot(floor_of(cell))).length() > 0.1;
}

Vec PaperLayout::hub(Cell cell, int side) const {
  if (!is_in_a_ring(cell) || !is_arc(edge(cell, side))) return center(cell);
  const Vec axis = pivot(floor_of(cell));
  const double radius = (center(cell) - axis).length();
  const auto on_ring = [&](Vec place) { return axis + (place - axis).with_length(radius); };
  // The hub stays half a cell away from the ends of the cell. Otherwise the wall to the next
  // corridor would be too thin.
  const Vec shift = on_ring(port(cell, side)) - center(cell);
  const double leeway = (on_ring(point(edge(cell, 0).first)) - center(cell)).length() - 0.5;
  return on_ring(center(cell) + (shift.length() > std::max(leeway, 0.01)
                                     ? shift.with_length(std::max(leeway, 0.0))
                                     : shift));
}

void PaperLayout::add_openings() {
  const Boundary boundary(*maze_);
  const auto add = [&](Cell cell, Vec preferred) {
    double best = -2;
    for (int side = 0; side < sides(cell); ++side) {
      if (!boundary.is_outer(cell, side) || outward(cell, side).dot(preferred) <= best) continue;
      best = outward(cell, side).dot(preferred);
      openings_[cell] = side;
    }
  };
  // Where there is a choice, the entrance is at the top and the exit is at the bottom.
  if (maze_->ends.start) add(*maze_->ends.start, {-0.3, -1});
  for (const Cell goal : maze_->ends.goals) {
    if (!opening(goal)) add(goal, {0.3, 1});
  }
}

std::optional<int> PaperLayout::opening(Cell cell) const {
  const auto found = openings_.find(cell);
  return found == openings_.end() ? std::nullopt : std::optional(found->second);
}

bool PaperLayout::is_marked_inside(Cell cell) const {
  return !opening(cell) && is_end(maze_->ends, cell);
}

std::optional<Crossing> PaperLayout::crossing(Cell cell) const {
  const auto& crossings = maze_->layout().crossings;
  const auto found = std::ranges::lower_bound(crossings, cell, {}, &Crossing::cell);
  return found != crossings.end() && found->cell == cell ? std::optional(*found) : std::nullopt;
}

bool PaperLayout::leads_into_tunnel(Cell cell, int side) const {
  if (maze_->layout().crossings.empty() || side >= 4 || maze_->across(cell, side) == no_cell)
    return false;
  return crossing(cell + side_offsets(maze_->layout().size.width)[side]) &&
         !crossing(maze_->across(cell, side));
}

void PaperLayout::trace(const Stroke& stroke, Figure& figure) const {
  if (has_fitted_cells(maze_->layout())) {
    std::vector<Vec> points{point(stroke.front())};
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      const std::vector<Vec> side = line({stroke[i - 1], stroke[i]});
      points.insert(points.end(), side.begin() + 1, side.end());
    }
    add_smooth_line(points, figure);
  } else {
    figure.move_to(point(stroke.front()));
    const Vec axis = pivot(static_cast<int>(stroke.front() / geometry_->vertex_count()));
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      is_arc({stroke[i - 1], stroke[i]}) ? figure.arc_to(point(stroke[i]), axis)
                                         : figure.line_to(point(stroke[i]));
    }
  }
  if (stroke.front() == stroke.back()) figure.close();
}

void PaperLayout::trace_outline(Cell cell, Figure& figure) const {
  Stroke stroke;
  for (int side = 0; side < sides(cell); ++side) stroke.push_back(edge(cell, side).first);
  stroke.push_back(stroke.front());
  trace(stroke, figure);
}

}  // namespace hedgerow
