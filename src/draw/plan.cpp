#include "draw/plan.hpp"

#include <algorithm>
#include <cmath>

#include "model/compass.hpp"
#include "model/outline.hpp"

namespace hedgerow {
namespace {

/// Room for an arrow.
constexpr double margin = 1.25;
constexpr double caption_height = 1.25;

Vec to_vec(Spot spot) {
  return Vec{static_cast<double>(spot.x), static_cast<double>(spot.y)} * (1.0 / Spot::unit);
}

/// Floors go in a row while there are few, and then in rows of about their square root.
int floors_across(int floors) {
  return floors <= 3 ? floors : static_cast<int>(std::ceil(std::sqrt(floors)));
}

Vec floor_pitch(const Tiling& tiling, int floors) {
  return to_vec(tiling.extent()) + Vec{2 * margin, 2 * margin + (floors > 1 ? caption_height : 0)};
}

}  // namespace

Plan::Plan(const Maze& maze, Doors doors)
    : maze_(&maze),
      tiling_(make_tiling(maze.layout().shape, maze.layout().size)),
      per_floor_(static_cast<Cell>(tiling_->cell_count())),
      doors_(std::move(doors)) {
  // Every kind of cell comes within the first few.
  for (Cell cell = 0; cell < std::min<Cell>(per_floor_, 50); ++cell) {
    const std::vector<Edge> around = sides(cell);
    for (std::size_t side = 0; side < around.size(); ++side) {
      const double reach = (port(cell, static_cast<int>(side)) - center(cell)).length();
      // A corridor may be a little wider than the side it crosses, which only rounds off a corner.
      narrowest_ = std::min(
          {narrowest_, 1.6 * (point(around[side].first) - point(around[side].second)).length(),
           2 * reach});
    }
  }
  add_doors();
}

Vec Plan::paper_size(const Tiling& tiling, int floors) {
  const int across = floors_across(floors);
  const int down = (floors + across - 1) / across;
  return {floor_pitch(tiling, floors).x * across, floor_pitch(tiling, floors).y * down};
}

Vec Plan::origin(int floor) const {
  const int floors = maze_->layout().floors;
  const Vec pitch = floor_pitch(*tiling_, floors);
  const int row = floor / floors_across(floors);
  return {margin + pitch.x * (floor % floors_across(floors)), margin + pitch.y * row};
}

Vec Plan::extent() const { return to_vec(tiling_->extent()); }

Vec Plan::center(Cell cell) const {
  return origin(floor_of(cell)) + to_vec(tiling_->center(cell % per_floor_));
}

std::vector<Edge> Plan::sides(Cell cell) const {
  std::vector<Vertex> corners;
  tiling_->add_corners(cell % per_floor_, corners);
  const std::uint32_t base = floor_of(cell) * tiling_->vertex_count();
  std::vector<Edge> edges(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i)
    edges[i] = {base + corners[i], base + corners[(i + 1) % corners.size()]};
  return edges;
}

Vec Plan::point(std::uint32_t id) const {
  return origin(static_cast<int>(id / tiling_->vertex_count())) +
         to_vec(tiling_->position(id % tiling_->vertex_count()));
}

bool Plan::is_arc(Edge edge) const {
  return tiling_->is_arc(edge.first % tiling_->vertex_count(),
                         edge.second % tiling_->vertex_count());
}

Vec Plan::port(Cell cell, int side) const {
  const Edge edge = sides(cell)[side];
  const Vec middle = midway(point(edge.first), point(edge.second));
  const Vec about = pivot(floor_of(cell));
  return is_arc(edge) ? about + (middle - about).with_length((point(edge.first) - about).length())
                      : middle;
}

Vec Plan::outward(Cell cell, int side) const {
  const Edge edge = sides(cell)[side];
  return (point(edge.first) - point(edge.second)).turned().with_length(1);
}

bool Plan::is_in_a_ring(Cell cell) const {
  return is_arc(sides(cell)[0]) && (center(cell) - pivot(floor_of(cell))).length() > 0.1;
}

Vec Plan::hub(Cell cell, int side) const {
  if (!is_in_a_ring(cell) || !is_arc(sides(cell)[side])) return center(cell);
  const Vec about = pivot(floor_of(cell));
  const double radius = (center(cell) - about).length();
  const auto on_ring = [&](Vec place) { return about + (place - about).with_length(radius); };
  // It keeps half a cell from the cell's ends, or the wall to the next corridor would be a sliver.
  const Vec shift = on_ring(port(cell, side)) - center(cell);
  const double leeway = (on_ring(point(sides(cell)[0].first)) - center(cell)).length() - 0.5;
  return on_ring(center(cell) + (shift.length() > std::max(leeway, 0.01)
                                     ? shift.with_length(std::max(leeway, 0.0))
                                     : shift));
}

void Plan::add_doors() {
  const Outline outline(*maze_);
  const auto add = [&](Cell cell, Vec favoured) {
    double best = -2;
    for (int side = 0, count = static_cast<int>(sides(cell).size()); side < count; ++side) {
      if (((outline.sides(cell) >> side) & 1U) == 0 || outward(cell, side).dot(favoured) <= best)
        continue;
      best = outward(cell, side).dot(favoured);
      doors_[cell] = side;
    }
  };
  // In at the top and out at the bottom, where there is a choice.
  if (maze_->ends.start && !door(*maze_->ends.start)) add(*maze_->ends.start, {-0.3, -1});
  for (const Cell goal : maze_->ends.goals) {
    if (!door(goal)) add(goal, {0.3, 1});
  }
}

std::optional<int> Plan::door(Cell cell) const {
  const auto found = doors_.find(cell);
  return found == doors_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Crossing> Plan::crossing(Cell cell) const {
  const auto& crossings = maze_->layout().crossings;
  const auto found = std::ranges::lower_bound(crossings, cell, {}, &Crossing::cell);
  return found != crossings.end() && found->cell == cell ? std::optional(*found) : std::nullopt;
}

bool Plan::is_mouth(Cell cell, int side) const {
  if (maze_->layout().crossings.empty() || side >= 4 || maze_->across(cell, side) == no_cell)
    return false;
  return crossing(cell + side_offsets(maze_->layout().size.width)[side]) &&
         !crossing(maze_->across(cell, side));
}

void Plan::trace(const Stroke& stroke, Figure& figure) const {
  figure.move_to(point(stroke.front()));
  const Vec about = pivot(static_cast<int>(stroke.front() / tiling_->vertex_count()));
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    is_arc({stroke[i - 1], stroke[i]}) ? figure.arc_to(point(stroke[i]), about)
                                       : figure.line_to(point(stroke[i]));
  }
  if (stroke.front() == stroke.back()) figure.close();
}

void Plan::trace_outline(Cell cell, Figure& figure) const {
  Stroke stroke;
  for (const Edge& side : sides(cell)) stroke.push_back(side.first);
  stroke.push_back(stroke.front());
  trace(stroke, figure);
}

}  // namespace hedgerow
