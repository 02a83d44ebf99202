// A floor is divided into flat faces, each at one height. Wherever a face is higher than its
// neighbour, a vertical side joins the two.

#include "solid/mesh.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "solid/areas.hpp"

namespace hedgerow::solid {
namespace {

constexpr double block_cells = 6;
/// This shift keeps the cuts away from the walls of square cells and the edges of tiles.
constexpr double shift_cells = -1.57;

/// The heights that a face can have, from the lowest to the highest.
enum class Height : std::uint8_t { bottom, hollow, floor, wall };

constexpr std::uint32_t no_index = UINT32_MAX;

/// One side of a face, which has the face on its left as seen from above.
struct Border {
  std::uint32_t from;
  std::uint32_t to;
  std::uint32_t face;
  std::uint32_t next_at_point;  ///< Another border that starts at the same point.
};

struct Relief {
  /// Returns `no_index` at the edge of the blocks.
  [[nodiscard]] std::uint32_t face_beyond(const Border& border) const {
    std::uint32_t twin = first_border[border.to];
    while (twin != no_index && borders[twin].to != border.from) twin = borders[twin].next_at_point;
    return twin == no_index ? no_index : borders[twin].face;
  }

  std::vector<Vec> points;
  std::vector<std::uint32_t> first_border;  ///< For each point.
  std::vector<Border> borders;
  std::vector<std::pair<Triangle, std::uint32_t>> triangles;  ///< Each with its face.
  std::vector<Height> heights;                                ///< For each face.
};

/// Removes the faces that the outside reaches without crossing the rim of walls and sills.
void remove_outside(Relief& relief, const std::vector<bool>& is_rim) {
  const auto outside = static_cast<std::uint32_t>(is_rim.size());
  DisjointSets joined(outside + 1);
  for (const Border& border : relief.borders) {
    if (is_rim[border.face]) continue;
    const std::uint32_t beyond = std::min(relief.face_beyond(border), outside);
    if (beyond == outside || !is_rim[beyond]) joined.unite(border.face, beyond);
  }
  for (std::uint32_t face = 0; face < outside; ++face) {
    if (joined.find(face) == joined.find(outside)) relief.heights[face] = Height::bottom;
  }
}

Blocks blocks_for(const Model& model) {
  const double pitch = block_cells * model.measures.cell;
  const double first = shift_cells * model.measures.cell + model.measures.wall / 2;
  const auto count = [&](double length) { return static_cast<int>((length - first) / pitch) + 1; };
  const Vec size = model.size() + Vec{1, 1} * model.measures.cell;
  return {{first, first}, pitch, {count(size.x), count(size.y)}};
}

std::uint64_t key_of(Vec point) {
  return static_cast<std::uint64_t>(std::llround(point.x * units_per_mm)) << 32 ^
         static_cast<std::uint32_t>(std::llround(point.y * units_per_mm));
}

Relief relief_of(const Model& model, const FloorPlan& floor) {
  enum Layer : std::uint8_t { wall = 1, sill = 2, hole = 4, hollow = 8 };
  const std::array layers{walls_of(model, floor, 0), sills_of(model, floor, 0),
                          stair_holes_of(model, floor, 0), unite(hollows_of(model, floor, 0))};
  Relief relief;
  std::vector<bool> is_rim;
  std::unordered_map<std::uint64_t, std::uint32_t> numbers;
  std::vector<std::uint32_t> ids;
  for_each_area(layers, blocks_for(model), [&](const Area& area) {
    const auto face = static_cast<std::uint32_t>(is_rim.size());
    is_rim.push_back((area.layers & (wall | sill)) != 0);
    relief.heights.push_back((area.layers & hole) != 0     ? Height::bottom
                             : (area.layers & wall) != 0   ? Height::wall
                             : (area.layers & hollow) != 0 ? Height::hollow
                                                           : Height::floor);
    ids.clear();
    for (const Vec at : area.points) {
      const auto [found, is_new] = numbers.try_emplace(key_of(at), relief.points.size());
      if (is_new) relief.points.push_back(at);
      ids.push_back(found->second);
    }
    relief.first_border.resize(relief.points.size(), no_index);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const auto index = static_cast<std::uint32_t>(relief.borders.size());
      relief.borders.push_back({ids[i], ids[(i + 1) % ids.size()], face,
                                std::exchange(relief.first_border[ids[i]], index)});
    }
    for (const auto [a, b, c] : area.triangles)
      relief.triangles.emplace_back(Triangle{ids[a], ids[b], ids[c]}, face);
  });
  remove_outside(relief, is_rim);
  return relief;
}

/// Adds the part of a floor that is between two heights. `corner` is the position of its top left.
void extrude(const Relief& relief, const Measures& measures, Height lowest, Height highest,
             Vertex corner, Mesh& mesh) {
  const std::array z{0.0, measures.base - measures.hollow_depth, measures.base,
                     measures.base + measures.wall_height};
  std::vector<std::uint32_t> ids(z.size() * relief.points.size(), no_index);
  const auto vertex = [&](std::uint32_t point, Height height) {
    const auto level = static_cast<std::size_t>(height);
    std::uint32_t& id = ids[z.size() * point + level];
    if (id != no_index) return id;
    const Vec at = relief.points[point];
    mesh.vertices.push_back({corner[0] + at.x, corner[1] - at.y, corner[2] + z[level]});
    return id = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
  };
  const auto top_of = [&](std::uint32_t face) {
    return face == no_index ? lowest : std::clamp(relief.heights[face], lowest, highest);
  };
  const auto add_side = [&](std::uint32_t a, std::uint32_t b, Height low, Height high) {
    mesh.triangles.push_back({vertex(a, low), vertex(b, low), vertex(b, high)});
    mesh.triangles.push_back({vertex(a, low), vertex(b, high), vertex(a, high)});
  };
  for (const auto& [corners, face] : relief.triangles) {
    const Height top = top_of(face);
    if (top == lowest) continue;
    const auto [a, b, c] = corners;
    mesh.triangles.push_back({vertex(a, top), vertex(b, top), vertex(c, top)});
    mesh.triangles.push_back({vertex(c, lowest), vertex(b, lowest), vertex(a, lowest)});
  }
  for (const Border& border : relief.borders) {
    const Height top = top_of(border.face);
    Height low = top_of(relief.face_beyond(border));
    // A face at floor height may touch this side, so the side needs vertices at that height.
    if (low < Height::floor && top > Height::floor)
      add_side(border.from, border.to, std::exchange(low, Height::floor), Height::floor);
    if (low < top) add_side(border.from, border.to, low, top);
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
  const double length = std::sqrt(cross[0] * cross[0] + cross[1] * cross[1] + cross[2] * cross[2]);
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
