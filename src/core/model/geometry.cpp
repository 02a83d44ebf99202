#include "model/geometry.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hedgerow {

void Polygons::reserve(std::size_t vertex_count, std::size_t cell_count, std::size_t sides_each) {
  vertices.reserve(vertex_count);
  centers.reserve(cell_count);
  first_corner.reserve(cell_count + 1);
  corners.reserve(cell_count * sides_each);
}

Geometry::Geometry(Polygons polygons, OutlineBox outline)
    : polygons_(std::move(polygons)), outline_(outline) {
  pair_sides();
  find_fixed_walls();
  if (polygons_.longest_step == 0) polygons_.longest_step = measure_longest_step();
}

Polyline Geometry::line(Vertex from, Vertex to) const {
  Polyline points{position(from)};
  if (const auto found = polygons_.bends.find(ordered(from, to)); found != polygons_.bends.end()) {
    points.insert(points.end(), found->second.begin(), found->second.end());
    if (from > to) std::reverse(points.begin() + 1, points.end());
  }
  points.push_back(position(to));
  return points;
}

Polyline Geometry::polygon(Cell cell) const {
  Polyline points;
  for (int side = 0; side < sides(cell); ++side) {
    const Polyline part = line(corner(cell, side), corner(cell, side + 1));
    points.insert(points.end(), part.begin(), part.end() - 1);
  }
  return points;
}

void Geometry::pair_sides() {
  const auto for_each_side = [&](auto visit) {
    const std::vector<Vertex>& corners = polygons_.corners;
    for (Cell cell = 0; cell < cell_count(); ++cell) {
      const std::uint32_t first = slot(cell, 0);
      const std::uint32_t end = slot(cell + 1, 0);
      for (std::uint32_t at = first; at < end; ++at)
        visit(cell, at, corners[at], corners[at + 1 == end ? first : at + 1]);
    }
  };

  // A side that runs to a higher vertex goes in the bucket of its first vertex. Each other side
  // looks there for its reverse.
  struct Rising {
    Vertex to;
    Cell cell;
    std::uint32_t slot;
  };
  std::vector<std::uint32_t> bucket(std::size_t{vertex_count()} + 1);
  for_each_side([&](Cell, std::uint32_t, Vertex from, Vertex to) { bucket[from] += from < to; });
  std::partial_sum(bucket.begin(), bucket.end(), bucket.begin());
  std::vector<Rising> rising(bucket.back());
  for_each_side([&](Cell cell, std::uint32_t at, Vertex from, Vertex to) {
    if (from < to) rising[--bucket[from]] = {to, cell, at};
  });

  neighbors_.assign(polygons_.corners.size(), no_cell);
  for_each_side([&](Cell cell, std::uint32_t at, Vertex from, Vertex to) {
    if (from < to) return;
    for (std::uint32_t i = bucket[to]; i < bucket[to + 1]; ++i) {
      if (rising[i].to != from) continue;
      neighbors_[at] = rising[i].cell;
      neighbors_[rising[i].slot] = cell;
    }
  });
}

void Geometry::find_fixed_walls() {
  const auto squared_length = [&](Cell cell, int side) {
    return squared_distance(position(corner(cell, side)), position(corner(cell, side + 1)));
  };
  // For each neighbour, this holds the slot of the passage to it, plus one. Entries left by earlier
  // cells are recognised by their lower slots.
  std::vector<std::uint32_t> passage_end(cell_count());
  for (Cell cell = 0; cell < cell_count(); ++cell) {
    for (int side = 0; side < sides(cell); ++side) {
      const Cell next = neighbor(cell, side);
      const bool is_fixed = next == cell || is_sealed(cell, side);
      if (is_fixed) fixed_walls_.push_back(slot(cell, side));
      if (is_fixed || next < cell || next == no_cell) continue;
      int passage = side;
      if (passage_end[next] > slot(cell, 0)) {
        int shorter = static_cast<int>(passage_end[next] - 1 - slot(cell, 0));
        if (squared_length(cell, shorter) >= squared_length(cell, side))
          std::swap(shorter, passage);
        fix_wall(cell, shorter);
      }
      passage_end[next] = slot(cell, passage) + 1;
    }
  }
  std::ranges::sort(fixed_walls_);
}

/// Marks a side as a fixed wall, for both of its cells.
void Geometry::fix_wall(Cell cell, int side) {
  const Cell next = neighbor(cell, side);
  int back = 0;
  while (corner(next, back) != corner(cell, side + 1) ||
         corner(next, back + 1) != corner(cell, side))
    ++back;
  fixed_walls_.insert(fixed_walls_.end(), {slot(cell, side), slot(next, back)});
}

std::int64_t Geometry::measure_longest_step() const {
  std::int64_t squared = 0;
  for (Cell cell = 0; cell < cell_count(); ++cell) {
    for (int side = 0; side < sides(cell); ++side) {
      if (const Cell next = neighbor(cell, side); next != no_cell)
        squared = std::max(squared, squared_distance(center(cell), center(next)));
    }
  }
  return integer_sqrt(squared) + 1;
}

bool detail::SharedGeometry::operator==(const SharedGeometry& other) const {
  return pointer == other.pointer || (pointer && other.pointer && *pointer == *other.pointer);
}

}  // namespace hedgerow
