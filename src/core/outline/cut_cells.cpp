#include "outline/cut_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/random.hpp"

namespace hedgerow {
namespace {

/// How far a line may move when it is simplified.
constexpr std::int64_t outline_tolerance = 5;
constexpr std::int64_t wall_tolerance = 14;
/// A wall that turns more sharply than this is split into two sides.
constexpr std::int64_t corner_cosine_percent = 77;

/// Half the width of the narrowest passage, measured between the middles of its walls. Walls of the
/// usual thickness then leave a gap of 0.4 of a cell.
constexpr std::int64_t pencil_radius = FixedPoint::unit * 275 / 1000;

/// The first and last index of a part of a line.
using IndexRange = std::pair<std::size_t, std::size_t>;

/// Returns the longest horizontal or vertical part of a line. It prefers a horizontal part if the
/// two are about equally long.
IndexRange longest_flat(std::span<const FixedPoint> line) {
  constexpr std::int64_t tolerance = 4;
  IndexRange longest;
  std::int64_t best = 0;
  for (const auto across : {&FixedPoint::y, &FixedPoint::x}) {
    const std::int64_t penalty = across == &FixedPoint::x ? FixedPoint::unit / 4 : 0;
    for (std::size_t first = 0, last = 0; first < line.size(); first = ++last) {
      while (last + 1 < line.size() &&
             std::abs(line[last + 1].*across - line[first].*across) <= tolerance)
        ++last;
      if (distance(line[first], line[last]) - penalty <= best) continue;
      best = distance(line[first], line[last]) - penalty;
      longest = {first, last};
    }
  }
  return longest;
}

/// Returns the index of the point that sticks out most, or the middle one if none sticks out far.
std::size_t tip_of(std::span<const FixedPoint> line) {
  const FixedPoint chord = line.back() - line.front();
  std::size_t tip = line.size() / 2;
  std::int64_t farthest = distance(chord, {}) * FixedPoint::unit / 5;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::int64_t out = (line[i] - line.front()).cross(chord);
    if (out <= farthest) continue;
    farthest = out;
    tip = i;
  }
  return tip;
}

/// Grows a range evenly from `middle` until its ends are `width` apart or it fills `within`.
IndexRange grown_range(std::span<const FixedPoint> line, std::size_t middle, IndexRange within,
                       std::int64_t width) {
  std::size_t first = middle;
  std::size_t last = middle;
  while (distance(line[first], line[last]) < width && IndexRange{first, last} != within) {
    const bool back_is_shorter =
        distance(line[first], line[middle]) < distance(line[last], line[middle]);
    last == within.second || (back_is_shorter && first > within.first) ? --first : ++last;
  }
  return {first, last};
}

/// Returns the places where a cell's part of the outline could be left open, best first: on a
/// horizontal or vertical wall, across a tip, or in the middle. The line goes clockwise, and has
/// about one point for each pixel.
std::vector<IndexRange> possible_doors(std::span<const FixedPoint> line) {
  std::vector<IndexRange> doors;
  const IndexRange flat = longest_flat(line);
  if (distance(line[flat.first], line[flat.second]) >= FixedPoint::unit * 7 / 10)
    doors.push_back(grown_range(line, (flat.first + flat.second) / 2, flat, FixedPoint::unit));
  const IndexRange whole{0, line.size() - 1};
  for (const std::size_t middle : {tip_of(line), line.size() / 2, line.size() / 4}) {
    for (const std::int64_t width : {FixedPoint::unit * 4 / 5, FixedPoint::unit * 3 / 5})
      doors.push_back(grown_range(line, middle, whole, width));
  }
  return doors;
}

struct CutSide {
  Vertex from;
  Vertex to;
  Polyline line;
  bool can_open = false;
};

/// Cuts the borders of a partition into sides, and decides which of the sides can open.
class Cutter {
 public:
  explicit Cutter(const Partition& partition)
      : partition_(&partition), borders_(partition), vertices_(borders_.junctions) {
    for (const Borders::Border& border : borders_.all)
      lines_.push_back(
          simplified(border.line, is_wall(border) ? wall_tolerance : outline_tolerance));
    for (Cell cell = 0; cell < partition.count(); ++cell) centers_.push_back(center_of(cell));
    sides_.resize(borders_.all.size());
    // Cut the walls first. When two sides join the same vertices the later one is split and sealed,
    // and that should not happen to a passage.
    for (const bool walls : {true, false}) {
      for (Cell cell = 0; cell < partition.count(); ++cell) {
        for (const std::uint32_t border : borders_.around[cell]) {
          if (is_wall(borders_.all[border]) != walls || !sides_[border].empty()) continue;
          walls ? cut_wall(border) : cut_edge(border);
        }
      }
    }
  }

  /// Returns the cells to merge so that all cells become connected, or none if they already are.
  [[nodiscard]] std::vector<Cell> cut_off() const {
    DisjointSets joined(partition_->count());
    for (std::size_t index = 0; index < sides_.size(); ++index) {
      if (is_passage(index)) joined.unite(borders_.all[index].left, borders_.all[index].right);
    }
    std::vector<Cell> sizes(partition_->count());
    for (Cell cell = 0; cell < sizes.size(); ++cell) ++sizes[joined.find(cell)];
    // If a large part is cut off, merging all of its cells would not help.
    constexpr Cell max_mergeable_part = 3;
    const auto largest = static_cast<Cell>(std::ranges::max_element(sizes) - sizes.begin());
    std::vector<Cell> in_small_parts;
    std::vector<Cell> at_the_break;
    for (Cell cell = 0; cell < sizes.size(); ++cell) {
      const Cell part = joined.find(cell);
      if (part == largest) continue;
      const auto is_break = [&](std::uint32_t index) {
        const Borders::Border& border = borders_.all[index];
        return is_wall(border) && joined.find(border.left) != joined.find(border.right);
      };
      if (sizes[part] <= max_mergeable_part) in_small_parts.push_back(cell);
      if (cell == part || std::ranges::any_of(borders_.around[cell], is_break))
        at_the_break.push_back(cell);
    }
    return in_small_parts.empty() ? at_the_break : in_small_parts;
  }

  /// Seals a share of the sides that lead inward, except those that keep the cells connected.
  void seal_inward_sides(int percent) {
    const Region& region = partition_->region();
    Random random(0);
    DisjointSets joined(partition_->count());
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t index = 0; index < sides_.size(); ++index) {
      if (!is_passage(index)) continue;
      const Borders::Border& border = borders_.all[index];
      const int rise =
          region.depth_at(centers_[border.left]) - region.depth_at(centers_[border.right]);
      if (std::abs(rise) > FixedPoint::unit / 2 && std::cmp_less(random.below(100), percent)) {
        chosen.push_back(index);
      } else {
        joined.unite(border.left, border.right);
      }
    }
    for (const std::uint32_t index : chosen) {
      if (joined.unite(borders_.all[index].left, borders_.all[index].right)) continue;
      for (CutSide& side : sides_[index]) side.can_open = false;
    }
  }

  [[nodiscard]] Bounds outer_bounds() const {
    Bounds bounds;
    for (const std::vector<CutSide>& parts : sides_) {
      for (const CutSide& side : parts) bounds.include(side.line);
    }
    return bounds;
  }

  [[nodiscard]] Polygons polygons() const {
    const Bounds bounds = outer_bounds();
    Polygons floor{.extent = bounds.extent()};
    // Junctions that were merged away are left out.
    std::vector<Vertex> numbers(vertices_.size(), no_cell);
    const auto number = [&](Vertex vertex) {
      if (numbers[vertex] != no_cell) return numbers[vertex];
      floor.add_vertex(vertices_[vertex] - bounds.low);
      return numbers[vertex] = static_cast<Vertex>(floor.vertices.size() - 1);
    };
    for (Cell cell = 0; cell < partition_->count(); ++cell) {
      std::vector<Vertex> corners;
      for (const CutSide& side : sides_around(cell)) {
        const Vertex from = number(side.from);
        const Vertex to = number(side.to);
        corners.push_back(from);
        if (!side.can_open) floor.sealed.insert(ordered(from, to));
        Polyline bends(side.line.begin() + 1, side.line.end() - 1);
        for (FixedPoint& bend : bends) bend = bend - bounds.low;
        if (from > to) std::ranges::reverse(bends);
        if (!bends.empty()) floor.bends[ordered(from, to)] = std::move(bends);
      }
      floor.add_cell(centers_[cell] - bounds.low, corners);
    }
    return floor;
  }

 private:
  [[nodiscard]] static bool is_wall(const Borders::Border& border) {
    return border.left < Partition::hole;
  }

  [[nodiscard]] bool is_passage(std::size_t border) const {
    return is_wall(borders_.all[border]) && std::ranges::any_of(sides_[border], &CutSide::can_open);
  }

  [[nodiscard]] std::vector<CutSide> sides_around(Cell cell) const {
    std::vector<CutSide> all;
    for (const std::uint32_t border : borders_.around[cell]) {
      const auto first = all.insert(all.end(), sides_[border].begin(), sides_[border].end());
      if (borders_.all[border].right == cell) continue;
      std::reverse(first, all.end());
      std::for_each(first, all.end(), [](CutSide& side) {
        std::swap(side.from, side.to);
        std::ranges::reverse(side.line);
      });
    }
    return all;
  }

  /// Returns the distance from a point to the nearest border of a cell, other than `ignored`.
  [[nodiscard]] std::int64_t clearance(FixedPoint point, Cell cell,
                                       std::uint32_t ignored = no_cell) const {
    std::int64_t nearest = FixedPoint::unit;
    for (const std::uint32_t border : borders_.around[cell]) {
      if (border != ignored) nearest = std::min(nearest, distance_to_line(point, lines_[border]));
    }
    return nearest;
  }

  /// Returns the cell's preferred centre. If a border is too close to that, it returns a nearby
  /// point with more room.
  [[nodiscard]] FixedPoint center_of(Cell cell) const {
    constexpr std::int64_t ample = FixedPoint::unit * 2 / 5;
    constexpr std::int64_t room_weight = 8;
    const auto room_at = [&](FixedPoint point) {
      return partition_->cells().at(pixel_at(point), no_cell) == cell ? clearance(point, cell)
                                                                      : -FixedPoint::unit;
    };
    const FixedPoint preferred = partition_->preferred_center(cell);
    if (room_at(preferred) >= ample) return preferred;
    Bounds bounds;
    for (const std::uint32_t border : borders_.around[cell]) bounds.include(lines_[border]);
    FixedPoint best = preferred;
    std::int64_t best_score = INT64_MIN;
    for (std::int64_t y = bounds.low.y; y < bounds.high.y; y += pixel_side) {
      for (std::int64_t x = bounds.low.x; x < bounds.high.x; x += pixel_side) {
        const std::int64_t score = room_weight * room_at({x, y}) - distance({x, y}, preferred);
        if (score <= best_score) continue;
        best_score = score;
        best = {x, y};
      }
    }
    return best;
  }

  /// Returns whether a pencil can slide from a cell's centre to the middle of `parts[open]`.
  [[nodiscard]] bool pencil_fits(Cell cell, std::uint32_t border,
                                 const std::vector<Polyline>& parts, std::size_t open) const {
    const FixedPoint from = parts[open].front();
    const FixedPoint to = parts[open].back();
    const FixedPoint spoke = (from + to) / 2 - centers_[cell];
    const bool faces_it = (spoke.cross(to - from) > 0) == (borders_.all[border].right == cell);
    if (!faces_it || distance(from, to) < 2 * pencil_radius) return false;
    const std::int64_t steps = distance(spoke, {}) / pixel_side + 1;
    for (std::int64_t step = 0; step <= steps; ++step) {
      const FixedPoint at = centers_[cell] + spoke * step / steps;
      if (clearance(at, cell, border) < pencil_radius) return false;
      for (std::size_t part = 0; part < parts.size(); ++part) {
        if (part != open && distance_to_line(at, parts[part]) < pencil_radius) return false;
      }
    }
    return true;
  }

  /// Splits a wall into sides at its corners. The widest side that a pencil fits through is the
  /// passage.
  void cut_wall(std::uint32_t index) {
    const Borders::Border& border = borders_.all[index];
    const Polyline& line = lines_[index];
    std::vector<Polyline> parts{{line.front()}};
    for (std::size_t i = 1; i < line.size(); ++i) {
      parts.back().push_back(line[i]);
      if (i + 1 < line.size() &&
          cosine_percent(line[i] - line[i - 1], line[i + 1] - line[i]) < corner_cosine_percent)
        parts.push_back({line[i]});
    }
    std::optional<std::size_t> open;
    const auto width = [&](std::size_t part) {
      return distance(parts[part].front(), parts[part].back());
    };
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if ((!open || width(part) > width(*open)) && pencil_fits(border.left, index, parts, part) &&
          pencil_fits(border.right, index, parts, part))
        open = part;
    }
    add_sides(index, parts, open);
  }

  /// Splits a piece of the outline into a door, if there is room for one, and the sides beside it.
  void cut_edge(std::uint32_t index) {
    const Borders::Border& border = borders_.all[index];
    const std::span<const FixedPoint> line = border.line;
    for (const auto& [first, last] :
         border.left == Partition::exterior ? possible_doors(line) : std::vector<IndexRange>{}) {
      std::vector<Polyline> parts;
      if (first > 0) parts.push_back(simplified(line.first(first + 1), outline_tolerance));
      const std::size_t door = parts.size();
      parts.push_back(simplified(line.subspan(first, last - first + 1), outline_tolerance));
      if (last + 1 < line.size())
        parts.push_back(simplified(line.subspan(last), outline_tolerance));
      if (pencil_fits(border.right, index, parts, door)) return add_sides(index, parts, door);
    }
    add_sides(index, {lines_[index]}, std::nullopt);
  }

  Vertex add_vertex(FixedPoint at) {
    vertices_.push_back(at);
    return static_cast<Vertex>(vertices_.size() - 1);
  }

  void add_sides(std::uint32_t index, const std::vector<Polyline>& parts,
                 std::optional<std::size_t> open) {
    Vertex from = borders_.all[index].from;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Vertex to =
          part + 1 == parts.size() ? borders_.all[index].to : add_vertex(parts[part].back());
      add_side({from, to, parts[part], part == open}, sides_[index]);
      from = to;
    }
  }

  /// A side is identified by its two vertices, so a second side between them is split and sealed.
  void add_side(CutSide side, std::vector<CutSide>& sides) {
    while (side.from == side.to || !known_.insert(ordered(side.from, side.to)).second) {
      Polyline& line = side.line;
      if (line.size() == 2) line.insert(line.begin() + 1, (line[0] + line[1]) / 2);
      const Vertex next = add_vertex(line[1]);
      known_.insert(ordered(side.from, next));
      sides.push_back({side.from, next, {line[0], line[1]}});
      line.erase(line.begin());
      side.from = next;
      side.can_open = false;
    }
    sides.push_back(std::move(side));
  }

  const Partition* partition_;
  Borders borders_;
  Polyline vertices_;
  std::vector<Polyline> lines_;              ///< The simplified line of each border.
  Polyline centers_;                         ///< The centre of each cell.
  std::vector<std::vector<CutSide>> sides_;  ///< The sides of each border.
  std::set<VertexPair> known_;
};

}  // namespace

CutCells::CutCells(const Partition& partition, int sealed_inward_percent) {
  Cutter cutter(partition);
  cut_off = cutter.cut_off();
  if (!cut_off.empty()) return;
  cutter.seal_inward_sides(sealed_inward_percent);
  polygons = cutter.polygons();
  origin = cutter.outer_bounds().low;
}

}  // namespace hedgerow
