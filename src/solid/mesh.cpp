// A floor is divided into flat faces, each at one height. Wherever a face is higher than its
// neighbour, a vertical side joins the two.

#include "solid/mesh.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace hedgerow::solid {
namespace {

constexpr double block_cells = 6;
/// This shift keeps the cuts away from the walls of square cells and the edges of tiles.
constexpr double shift_cells = -1.57;
constexpr double cut_height_share = 0.47;

/// Adds straight lines to some closed ones, so that every area between them is small and has no
/// hole. GEOS takes quadratic time to triangulate a large area, and can fail on holes.
LineStrings with_cuts(LineStrings rings, const Model& model) {
  const double pitch = block_cells * model.measures.cell;
  const double first = shift_cells * model.measures.cell + model.measures.wall / 2;
  const auto block_at = [&](double at) { return static_cast<int>((at - first) / pitch); };
  const auto border = [&](int block) { return first + block * pitch; };

  // A ring that lies within one block would be a hole, so a cut joins it to the sides of the block.
  std::map<std::pair<int, int>, std::vector<double>> heights;
  for (const LineString& ring : rings) {
    const auto [left, right] = std::ranges::minmax(ring, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(ring, {}, &Vec::y);
    if (block_at(left.x) != block_at(right.x) || block_at(top.y) != block_at(bottom.y)) continue;
    std::vector<double>& cuts = heights[{block_at(left.x), block_at(top.y)}];
    const double wanted = std::lerp(top.y, bottom.y, cut_height_share);
    const double leeway = (bottom.y - top.y) / 3;
    if (std::ranges::none_of(cuts, [&](double y) { return std::abs(y - wanted) < leeway; }))
      cuts.push_back(wanted);
  }
  for (const auto& [block, cuts] : heights) {
    for (const double y : cuts)
      rings.push_back({{border(block.first), y}, {border(block.first + 1), y}});
  }

  const Point blocks{block_at(model.size().x) + 1, block_at(model.size().y) + 1};
  for (int y = 0; y <= blocks.y; ++y) {
    for (int x = 0; x <= blocks.x; ++x) {
      const Vec corner{border(x), border(y)};
      if (x < blocks.x) rings.push_back({corner, {border(x + 1), corner.y}});
      if (y < blocks.y) rings.push_back({corner, {corner.x, border(y + 1)}});
    }
  }
  return rings;
}

/// The heights that a face can have, from the lowest to the highest.
enum class Height : std::uint8_t { bottom, hollow, floor, wall };

struct Face {
  Height height;
  std::array<std::uint32_t, 3> corners;  ///< Anticlockwise when y points up.
};

struct Relief {
  std::vector<Vec> points;
  std::vector<Face> faces;
};

std::uint64_t pack_pair(std::int64_t a, std::int64_t b) {
  return static_cast<std::uint64_t>(a) << 32 ^ static_cast<std::uint32_t>(b);
}

Relief relief_of(const Model& model, const FloorPlan& floor) {
  const Polygons walls = walls_of(model, floor, 0);
  const Polygons sills = sills_of(model, floor, 0);
  const Polygons holes = stair_holes_of(model, floor, 0);
  const Polygons hollows = hollows_of(model, floor, 0);
  LineStrings borders;
  for (const Polygons* part : {&walls, &sills, &holes, &hollows}) {
    for (const Polygon& polygon : *part)
      borders.insert(borders.end(), polygon.begin(), polygon.end());
  }
  const Polygons areas = faces_between(with_cuts(std::move(borders), model));
  std::vector<Vec> inner(areas.size());
  std::ranges::transform(areas, inner.begin(), inner_point);
  const std::vector<bool> is_on_plate = are_inside(inner, plate_under(model, floor, walls, 0));
  const std::vector<bool> is_wall = are_inside(inner, walls);
  const std::vector<bool> is_hole = are_inside(inner, holes);
  const std::vector<bool> is_hollow = are_inside(inner, hollows);

  Relief relief;
  std::unordered_map<std::uint64_t, std::uint32_t> numbers;
  const auto number = [&](Vec at) {
    const auto [found, is_new] = numbers.try_emplace(
        pack_pair(std::llround(at.x * 1000), std::llround(at.y * 1000)), relief.points.size());
    if (is_new) relief.points.push_back(at);
    return found->second;
  };
  for (std::size_t i = 0; i < areas.size(); ++i) {
    if (is_hole[i] || !is_on_plate[i]) continue;
    const Height height = is_wall[i] ? Height::wall : is_hollow[i] ? Height::hollow : Height::floor;
    const std::vector<Triangle> triangles = triangulate(areas[i]);
    double turn = 0;
    for (const auto& [a, b, c] : triangles) turn += (b - a).cross(c - a);
    for (const auto& [a, b, c] : triangles)
      relief.faces.push_back(
          {height, {number(a), number(turn < 0 ? b : c), number(turn < 0 ? c : b)}});
  }
  return relief;
}

/// Adds the part of a floor that is between two heights. `corner` is the position of its top left.
void extrude(const Relief& relief, const Measures& measures, Height lowest, Height highest,
             Vertex corner, Mesh& mesh) {
  const std::array z{0.0, measures.base - measures.hollow_depth, measures.base,
                     measures.base + measures.wall_height};
  std::vector<std::uint32_t> ids(z.size() * relief.points.size(), UINT32_MAX);
  const auto vertex = [&](std::uint32_t point, Height height) {
    const auto level = static_cast<std::size_t>(height);
    std::uint32_t& id = ids[z.size() * point + level];
    if (id != UINT32_MAX) return id;
    const Vec at = relief.points[point];
    mesh.vertices.push_back({corner[0] + at.x, corner[1] - at.y, corner[2] + z[level]});
    return id = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
  };
  const auto top_of = [&](const Face& face) { return std::clamp(face.height, lowest, highest); };
  std::vector<std::pair<std::uint64_t, Height>> edges;
  for (const Face& face : relief.faces) {
    for (std::size_t i = 0; i < 3; ++i)
      edges.emplace_back(pack_pair(face.corners[i], face.corners[(i + 1) % 3]), top_of(face));
  }
  std::ranges::sort(edges);
  const auto add_side = [&](std::uint32_t a, std::uint32_t b, Height low, Height high) {
    mesh.triangles.push_back({vertex(a, low), vertex(b, low), vertex(b, high)});
    mesh.triangles.push_back({vertex(a, low), vertex(b, high), vertex(a, high)});
  };
  for (const Face& face : relief.faces) {
    const Height top = top_of(face);
    if (top == lowest) continue;
    const auto [a, b, c] = face.corners;
    mesh.triangles.push_back({vertex(a, top), vertex(b, top), vertex(c, top)});
    mesh.triangles.push_back({vertex(c, lowest), vertex(b, lowest), vertex(a, lowest)});
    for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
      const auto twin = std::ranges::lower_bound(edges, std::pair{pack_pair(to, from), lowest});
      Height low =
          twin != edges.end() && twin->first == pack_pair(to, from) ? twin->second : lowest;
      // A face at floor height may touch this side, so the side needs vertices at that height.
      if (low < Height::floor && top > Height::floor)
        add_side(from, to, std::exchange(low, Height::floor), Height::floor);
      if (low < top) add_side(from, to, low, top);
    }
  }
}

}  // namespace

Vertex Mesh::normal(std::size_t triangle) const {
  const Vertex& a = vertices[triangles[triangle][0]];
  const Vertex& b = vertices[triangles[triangle][1]];
  const Vertex& c = vertices[triangles[triangle][2]];
  const auto part = [&](std::size_t i, std::size_t j) {
    return (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  };
  const Vertex cross{part(1, 2), part(2, 0), part(0, 1)};
  const double length = std::hypot(cross[0], cross[1], cross[2]);
  return length == 0 ? Vertex{0, 0, 1}
                     : Vertex{cross[0] / length, cross[1] / length, cross[2] / length};
}

std::vector<Mesh> trays_of(const Model& model) {
  std::vector<Mesh> trays(model.plan.floors.size());
  for (std::size_t i = 0; i < trays.size(); ++i) {
    const Vec at = model.place_of(i);
    extrude(relief_of(model, model.plan.floors[i]), model.measures, Height::bottom, Height::wall,
            {at.x, model.spread_size().y - at.y, 0}, trays[i]);
  }
  return trays;
}

Level level_of(const Model& model) {
  Level level;
  const Measures& measures = model.measures;
  Vertex corner{0, model.size().y, 0};
  for (const FloorPlan& floor : model.plan.floors) {
    const Relief relief = relief_of(model, floor);
    extrude(relief, measures, Height::bottom, Height::floor, corner, level.floor);
    extrude(relief, measures, Height::floor, Height::wall, corner, level.walls);
    for (const Endpoint& end : floor.ends) {
      (end.is_start ? level.start : level.goals)
          .push_back({end.at.x, corner[1] - end.at.y, corner[2] + measures.base});
    }
    corner[2] += measures.base + measures.wall_height;
  }
  return level;
}

}  // namespace hedgerow::solid
