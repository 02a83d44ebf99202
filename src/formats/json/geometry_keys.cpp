#include "formats/json/geometry_keys.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "formats/json/document.hpp"
#include "formats/json/json_text.hpp"
#include "outline/lines.hpp"

namespace hedgerow {
namespace {

/// 65,536 cells across, which keeps every product of coordinates in range.
constexpr std::uint64_t coordinate_limit = std::uint64_t{1} << 26;
constexpr std::size_t max_corners = 1000;
// These are in square cells, and are well beyond what filling an outline gives.
constexpr std::int64_t max_extent_area = 1'000'000;
constexpr std::int64_t max_cell_span = 100;

/// A list of whole numbers below `limit`, of `least` to `most` of them.
std::vector<std::uint32_t> numbers_in(const Json& list, std::string_view key, std::uint64_t limit,
                                      std::size_t least, std::size_t most) {
  if (!list.is_array() || list.size() < least || list.size() > most) {
    throw input_error({}, '"', key, "\" cannot hold ", quote(list.dump()), "; use a list of ",
                      least, least == most ? "" : " or more", " whole numbers");
  }
  std::vector<std::uint32_t> numbers;
  for (const Json& number : list) numbers.push_back(whole_below(number, limit, key));
  return numbers;
}

class GeometryReader {
 public:
  explicit GeometryReader(const Json& object) {
    const auto extent = numbers_in(member(object, "extent"), "extent", coordinate_limit, 2, 2);
    floor_.extent = {extent[0], extent[1]};
    for (const Json& vertex : list_member(object, "vertices"))
      floor_.add_vertex(point_in(vertex, "vertices"));
    const Json& centers = list_member(object, "centers");
    const Json& cells = list_member(object, "corners");
    if (cells.empty() || cells.size() != centers.size())
      throw input_error({}, R"("corners" and "centers" must each have an entry for every cell)");
    for (std::size_t cell = 0; cell < cells.size(); ++cell) add_cell(centers[cell], cells[cell]);
    for (const Json& side : list_member(object, "sealed"))
      floor_.sealed.insert(side_in(side, "sealed"));
    for (const Json& bent : list_member(object, "bends")) {
      const VertexPair side = side_in(member(bent, "side"), "bends");
      for (const Json& point : list_member(bent, "through"))
        floor_.bends[side].push_back(point_in(point, "bends"));
    }
  }

  Polygons finish() && { return std::move(floor_); }

 private:
  [[nodiscard]] FixedPoint point_in(const Json& pair, std::string_view key) const {
    const auto numbers = numbers_in(pair, key, coordinate_limit, 2, 2);
    if (numbers[0] > floor_.extent.x || numbers[1] > floor_.extent.y)
      throw input_error({}, '"', key, "\" holds ", pair.dump(),
                        ", which is beyond \"extent\"; mend one");
    return {numbers[0], numbers[1]};
  }

  [[nodiscard]] VertexPair side_in(const Json& pair, std::string_view key) const {
    const auto ends = numbers_in(pair, key, floor_.vertices.size(), 2, 2);
    if (ends[0] < ends[1]) return {ends[0], ends[1]};
    throw input_error({}, '"', key, "\" holds ", pair.dump(), "; put the lower vertex first");
  }

  void add_cell(const Json& center, const Json& list) {
    const auto corners = numbers_in(list, "corners", floor_.vertices.size(), 3, max_corners);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vertex from = corners[i];
      const Vertex to = corners[(i + 1) % corners.size()];
      if (from != to && sides_.emplace(from, to).second) continue;
      throw input_error({}, "cell ", floor_.centers.size(), " repeats the side from vertex ", from,
                        " to ", to, "; list each cell's corners once, clockwise");
    }
    floor_.add_cell(point_in(center, "centers"), corners);
  }

  Polygons floor_;
  std::set<std::pair<Vertex, Vertex>> sides_;
};

/// Negative if the corners go anticlockwise.
std::int64_t twice_area_of(const Polyline& polygon, FixedPoint origin) {
  std::int64_t sum = 0;
  for_each_segment({polygon}, [&](FixedPoint from, FixedPoint to) {
    sum += (from - origin).cross(to - origin);
  });
  return sum;
}

/// Counts the sides that a ray from the point to the right crosses.
bool encloses(const Polyline& polygon, FixedPoint point) {
  bool is_inside = false;
  for_each_segment({polygon}, [&](FixedPoint from, FixedPoint to) {
    if ((from.y > point.y) == (to.y > point.y)) return;
    if (((to - from).cross(point - from) > 0) == (to.y > from.y)) is_inside = !is_inside;
  });
  return is_inside;
}

/// The sides of a cell that Hedgerow cut may touch or cross by a hair, so that is allowed.
void check_cells(const Geometry& geometry) {
  const auto fault = [](const auto&... parts) {
    return input_error({}, "in \"geometry\", ", parts..., "; make the file again from its recipe, ",
                       R"(or correct its "vertices" and "centers")");
  };
  constexpr std::int64_t unit = FixedPoint::unit;
  const FixedPoint extent = geometry.extent();
  if ((extent.x + unit) * (extent.y + unit) > max_extent_area * unit * unit)
    throw fault("\"extent\" covers more than ", max_extent_area, " square cells");
  std::int64_t twice_total_area = 0;
  for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
    const Polyline polygon = geometry.polygon(cell);
    const FixedPoint span = bounds_of({polygon}).extent();
    if (std::max(span.x, span.y) > max_cell_span * unit)
      throw fault("cell ", cell, " is more than ", max_cell_span, " square cells across");
    const std::int64_t twice_area = twice_area_of(polygon, polygon.front());
    if (twice_area <= 0 || !encloses(polygon, geometry.center(cell)))
      throw fault("the corners of cell ", cell, " do not go clockwise round its centre");
    twice_total_area += twice_area;
    if (twice_total_area > 2 * (extent.x + unit) * (extent.y + unit))
      throw fault("the cells overlap");
  }
}

}  // namespace

void write_geometry(const Geometry& geometry, std::string_view gap, BlockWriter& out) {
  const Polygons& floor = geometry.polygons();
  const auto write_points = [&](const auto& points) {
    out.put('[');
    Commas comma;
    for (const auto& [x, y] : points) out.put(comma(), '[', x, ',', y, ']');
    out.put(']');
  };
  out.put(R"({"extent": [)", floor.extent.x, ", ", floor.extent.y, "],", gap, R"("vertices": )");
  write_points(floor.vertices);
  out.put(',', gap, R"("centers": )");
  write_points(floor.centers);
  out.put(',', gap, R"("corners": [)");
  for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
    out.put(cell == 0 ? "[" : ",[");
    for (int side = 0; side < geometry.sides(cell); ++side)
      out.put(side == 0 ? "" : ",", geometry.corner(cell, side));
    out.put(']');
  }
  out.put("],", gap, R"("sealed": )");
  write_points(floor.sealed);
  out.put(',', gap, R"("bends": [)");
  Commas comma;
  for (const auto& [side, points] : floor.bends) {
    out.put(comma(), R"({"side":[)", side.first, ',', side.second, R"(],"through":)");
    write_points(points);
    out.put('}');
  }
  out.put("]}");
}

std::shared_ptr<const Geometry> read_geometry(const Document& document) {
  auto geometry =
      std::make_shared<const Geometry>(GeometryReader(document.root["geometry"]).finish());
  check_cells(*geometry);
  return geometry;
}

}  // namespace hedgerow
