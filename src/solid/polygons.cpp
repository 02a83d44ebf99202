// The operations on polygons that GEOS does.

#include "solid/polygons.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "platform/late_function.hpp"

namespace hedgerow::solid {

#include <late_geos.inc>

namespace {

constexpr int sides_per_quarter_turn = 3;
constexpr double mitre_limit = 2;
constexpr double straight_mm = 2 / units_per_mm;

thread_local std::string last_message;

/// Returns the context of this thread.
GEOSContextHandle_t geos() {
  struct Finish {
    void operator()(GEOSContextHandle_t context) const { GEOS_finish_r(context); }
  };
  thread_local std::unique_ptr<GEOSContextHandle_HS, Finish> context;
  if (!context) {
    context.reset(GEOS_init_r());
    GEOSContext_setErrorMessageHandler_r(
        context.get(), [](const char* message, void*) { last_message = message; }, nullptr);
  }
  return context.get();
}

struct DestroyGeometry {
  void operator()(GEOSGeometry* shape) const { GEOSGeom_destroy_r(geos(), shape); }
};
using GeosPtr = std::unique_ptr<GEOSGeometry, DestroyGeometry>;

/// Takes ownership of a result. If it is null, this throws with the message from GEOS.
GeosPtr own(GEOSGeometry* result) {
  if (result != nullptr) return GeosPtr(result);
  throw not_solid("GEOS says: " + last_message);
}

GEOSCoordSequence* sequence_of(const LineString& line) {
  std::vector<double> numbers;
  for (const Vec point : line)
    numbers.insert(numbers.end(),
                   {std::round(point.x * units_per_mm), std::round(point.y * units_per_mm)});
  return GEOSCoordSeq_copyFromBuffer_r(geos(), numbers.data(), line.size(), 0, 0);
}

/// Gives up ownership, for a GEOS function that takes it over.
std::vector<GEOSGeometry*> released(std::vector<GeosPtr> shapes) {
  std::vector<GEOSGeometry*> pointers;
  pointers.reserve(shapes.size());
  for (GeosPtr& shape : shapes) pointers.push_back(shape.release());
  return pointers;
}

GeosPtr collection_of(int type, std::vector<GeosPtr> parts) {
  std::vector<GEOSGeometry*> pointers = released(std::move(parts));
  return own(GEOSGeom_createCollection_r(geos(), type, pointers.data(), pointers.size()));
}

GeosPtr to_geos(const LineStrings& lines) {
  std::vector<GeosPtr> parts;
  for (const LineString& line : lines)
    parts.push_back(own(GEOSGeom_createLineString_r(geos(), sequence_of(line))));
  return collection_of(GEOS_MULTILINESTRING, std::move(parts));
}

GeosPtr to_geos(std::span<const Polygon> polygons) {
  std::vector<GeosPtr> parts;
  for (const Polygon& polygon : polygons) {
    std::vector<GeosPtr> owned;
    for (const LineString& ring : polygon)
      owned.push_back(own(GEOSGeom_createLinearRing_r(geos(), sequence_of(ring))));
    std::vector<GEOSGeometry*> rings = released(std::move(owned));
    parts.push_back(
        own(GEOSGeom_createPolygon_r(geos(), rings[0], rings.data() + 1, rings.size() - 1)));
  }
  return collection_of(GEOS_MULTIPOLYGON, std::move(parts));
}

/// Returns the coordinates of a point, a line or a ring.
LineString points_in(const GEOSGeometry* shape) {
  const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), shape);
  unsigned size = 0;
  GEOSCoordSeq_getSize_r(geos(), sequence, &size);
  std::vector<double> numbers(std::size_t{2} * size);
  if (size > 0) GEOSCoordSeq_copyToBuffer_r(geos(), sequence, numbers.data(), 0, 0);
  LineString line(size);
  for (std::size_t i = 0; i < size; ++i)
    line[i] = {numbers[2 * i] / units_per_mm, numbers[2 * i + 1] / units_per_mm};
  return line;
}

Polygons polygons_in(const GeosPtr& shape) {
  Polygons polygons;
  for (int i = 0; i < GEOSGetNumGeometries_r(geos(), shape.get()); ++i) {
    const GEOSGeometry* part = GEOSGetGeometryN_r(geos(), shape.get(), i);
    Polygon polygon{points_in(GEOSGetExteriorRing_r(geos(), part))};
    for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos(), part); ++hole)
      polygon.push_back(points_in(GEOSGetInteriorRingN_r(geos(), part, hole)));
    if (!polygon[0].empty()) polygons.push_back(std::move(polygon));
  }
  return polygons;
}

/// Drops the points that lie on a straight edge, where two walls met.
void straighten(LineString& ring) {
  const auto is_between = [](Vec before, Vec point, Vec after) {
    return std::abs((point - before).cross(after - before)) <=
           straight_mm * (after - before).length();
  };
  LineString kept;
  for (const Vec point : ring) {
    if (kept.size() >= 2 && is_between(kept.end()[-2], kept.back(), point)) kept.pop_back();
    kept.push_back(point);
  }
  if (kept.size() > 3 && is_between(kept.end()[-2], kept[0], kept[1])) {
    kept.erase(kept.begin());
    kept.back() = kept.front();
  }
  ring = std::move(kept);
}

/// Straightens every ring, and drops those that have no area.
Polygons straightened(Polygons polygons) {
  const auto is_flat = [](const LineString& ring) { return ring.size() < 4; };
  for (Polygon& polygon : polygons) std::ranges::for_each(polygon, straighten);
  std::erase_if(polygons, [&](const Polygon& polygon) { return is_flat(polygon[0]); });
  for (Polygon& polygon : polygons) std::erase_if(polygon, is_flat);
  return polygons;
}

}  // namespace

Error not_solid(std::string_view reason) {
  return {Error::Kind::output, concat("the walls could not be made solid (", reason,
                                      "); try a slightly different size")};
}

// GEOS compares each separate piece with all the others, so it is given one at a time.
Polygons thicken(const LineStrings& lines, double width, Tip tip) {
  constexpr std::array caps{GEOSBUF_CAP_ROUND, GEOSBUF_CAP_SQUARE, GEOSBUF_CAP_FLAT};
  const std::vector<LineStrings> pieces = separate_pieces(lines, width, tip);
  const auto thicken_piece = [&](std::uint64_t index) {
    return straightened(polygons_in(own(GEOSBufferWithStyle_r(
        geos(), to_geos(pieces[index]).get(), std::round(width * units_per_mm / 2),
        sides_per_quarter_turn, caps[static_cast<std::size_t>(tip)],
        tip == Tip::square ? GEOSBUF_JOIN_MITRE : GEOSBUF_JOIN_ROUND, mitre_limit))));
  };
  Polygons all;
  OrderedWork<Polygons>(pieces.size(), usable_threads())
      .run([&] { return thicken_piece; },
           [&](Polygons polygons) {
             std::ranges::move(polygons, std::back_inserter(all));
             return true;
           });
  return all;
}

Polygons unite(const Polygons& polygons) {
  if (polygons.empty()) return {};
  return straightened(polygons_in(own(GEOSUnaryUnion_r(geos(), to_geos(polygons).get()))));
}

Polygons faces_between(const LineStrings& lines) {
  const GeosPtr noded = own(GEOSUnaryUnionPrec_r(geos(), to_geos(lines).get(), 1));
  const GEOSGeometry* const input = noded.get();
  return polygons_in(own(GEOSPolygonize_r(geos(), &input, 1)));
}

double distance_between(const LineStrings& some, const LineStrings& others) {
  double distance = HUGE_VAL;
  if (!some.empty() && !others.empty())
    GEOSDistanceIndexed_r(geos(), to_geos(some).get(), to_geos(others).get(), &distance);
  return distance / units_per_mm;
}

Vec inner_point(const Polygon& polygon) {
  return points_in(own(GEOSPointOnSurface_r(geos(), to_geos({&polygon, 1}).get())).get()).at(0);
}

}  // namespace hedgerow::solid
