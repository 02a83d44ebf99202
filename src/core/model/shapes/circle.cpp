// A round cell with rings around it. Circle r, of radius r + 1, is the outer wall of ring r.

#include <numeric>
#include <vector>

#include "model/shapes.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t one = std::int64_t{1} << 30;

/// Returns the sine of `part / whole` of a turn, in units of 2^-30. The last bit of libm's result
/// differs between platforms, so this uses a Taylor series in integers.
std::int64_t sine_of_turn(std::int64_t part, std::int64_t whole) {
  constexpr std::int64_t half_pi = 1'686'629'713;
  const std::int64_t quarter = 4 * part / whole % 4;
  const std::int64_t rest = 4 * part % whole;
  const std::int64_t angle = half_pi * (quarter % 2 == 0 ? rest : whole - rest) / whole;
  std::int64_t sum = 0;
  for (std::int64_t term = angle, n = 2; term != 0; n += 2) {
    sum += term;
    term = -(term * angle / one) * angle / one / (n * (n + 1));
  }
  return quarter < 2 ? sum : -sum;
}

/// Returns unit vectors, in units of 2^-30, at equal steps clockwise from the top.
std::vector<FixedPoint> directions(std::int64_t steps) {
  std::vector<FixedPoint> all(steps);
  for (std::int64_t i = 0; i < steps; ++i)
    all[i] = {sine_of_turn(i, steps), -sine_of_turn(4 * i + steps, 4 * steps)};
  return all;
}

std::vector<Vertex> cells_by_ring(int rings) {
  std::vector<Vertex> cells{1, 6};
  for (std::uint64_t radius = 2; std::ssize(cells) < rings; ++radius) {
    // A ring splits if its cells would be 1.5 wide at their inner wall. Pi is 355/113.
    const bool splits = radius * 4 * 355 >= std::uint64_t{cells.back()} * 3 * 113;
    cells.push_back(cells.back() * (splits ? 2 : 1));
  }
  return cells;
}

FloorSize measure_rings(Size size) {
  const std::vector<Vertex> cells = cells_by_ring(size.width);
  return {std::accumulate(cells.begin(), cells.begin() + size.width, std::uint64_t{0}),
          {2 * FixedPoint::unit * size.width, 2 * FixedPoint::unit * size.width}};
}

Polygons tile_rings(Size size) {
  const int rings = size.width;
  const std::vector<Vertex> cells = cells_by_ring(rings);
  // The corners and centres of every ring lie at half steps of the outermost ring.
  const std::vector<FixedPoint> toward = directions(2 * cells.back());
  const auto polar = [&](std::int64_t radius, Vertex part, Vertex whole) {
    const auto scaled = [&](std::int64_t sine) {
      return (rings * FixedPoint::unit * one + radius * sine + one / 2) / one;
    };
    const FixedPoint direction = toward[toward.size() / whole * part];
    return FixedPoint{scaled(direction.x), scaled(direction.y)};
  };

  Polygons floor{.longest_step = FixedPoint::unit * 8 / 5};
  std::vector<Vertex> corners;
  for (int ring = 0; ring < rings; ++ring) {
    const Vertex count = cells[ring];
    const Vertex outer_count = ring + 1 < std::ssize(cells) ? cells[ring + 1] : count;
    const Vertex split = outer_count / count;
    const auto outer = static_cast<Vertex>(floor.vertices.size());
    for (Vertex i = 0; i < outer_count; ++i)
      floor.add_vertex(polar((ring + 1) * FixedPoint::unit, i, outer_count));
    floor.circles.resize(floor.vertices.size(), ring);

    for (Vertex index = 0; index < count; ++index) {
      corners.resize(split);
      std::iota(corners.begin(), corners.end(), outer + index * split);
      if (ring > 0) {
        const Vertex inner = outer - count;
        const Vertex next = (index + 1) % count;
        corners.insert(corners.end(), {outer + next * split, inner + next, inner + index});
      }
      floor.add_cell(polar(ring == 0 ? 0 : ring * FixedPoint::unit + FixedPoint::unit / 2,
                           2 * index + 1, 2 * count),
                     corners);
    }
  }
  return floor;
}

}  // namespace

extern const ShapeRow circle_shape{
    .name = "circle",
    .summary = "rings that split, so that cells stay about one size",
    .measure = measure_rings,
    .tile = tile_rings,
    .sizing = &sized_in_rings,
    .lettering_pixels_per_cell = 8,  // Words fill only a band across it.
    .leads_to_center = true};

}  // namespace hedgerow
