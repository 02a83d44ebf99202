#include <algorithm>

#include "model/tiling.hpp"

namespace hedgerow {
namespace {

constexpr std::int64_t one = std::int64_t{1} << 30;

/// The sine of `part / whole` of a turn, in units of 2^-30. libm's last bit differs between
/// platforms, so this is a Taylor series in integers.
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

/// A round cell with rings about it. Circle r, of radius r + 1, is the outer wall of ring r.
class CircleTiling final : public Tiling {
 public:
  explicit CircleTiling(int rings) : rings_(rings) {
    std::uint64_t across = 1;
    for (int ring = 0; ring < rings; ++ring) {
      first_cell_.push_back(first_cell_.back() + across);
      // The next ring splits if its cells would be 1.5 wide at their inner wall. Pi is 355/113.
      const auto radius = static_cast<std::uint64_t>(ring) + 1;
      if (ring == 0) {
        across = 6;
      } else if (ring + 1 < rings && radius * 4 * 355 >= across * 3 * 113) {
        across *= 2;
      }
      first_vertex_.push_back(first_vertex_.back() + across);
    }
  }

  [[nodiscard]] std::uint64_t cell_count() const override { return first_cell_.back(); }
  [[nodiscard]] Vertex vertex_count() const override {
    return static_cast<Vertex>(first_vertex_.back());
  }

  void add_corners(Cell cell, std::vector<Vertex>& corners) const override {
    const auto [ring, index, across] = locate(first_cell_, cell);
    const std::int64_t split = vertices_on(ring) / across;
    for (std::int64_t i = 0; i < split; ++i) corners.push_back(vertex(ring, index * split + i));
    if (ring == 0) return;
    corners.insert(corners.end(), {vertex(ring, (index + 1) * split), vertex(ring - 1, index + 1),
                                   vertex(ring - 1, index)});
  }

  [[nodiscard]] Spot center(Cell cell) const override {
    const auto [ring, index, across] = locate(first_cell_, cell);
    return polar(ring == 0 ? 0 : ring * Spot::unit + Spot::unit / 2, 2 * index + 1, 2 * across);
  }

  [[nodiscard]] Spot position(Vertex id) const override {
    const auto [circle, index, across] = locate(first_vertex_, id);
    return polar((circle + 1) * Spot::unit, index, across);
  }

  [[nodiscard]] Spot extent() const override {
    return {2 * Spot::unit * rings_, 2 * Spot::unit * rings_};
  }

  [[nodiscard]] std::int64_t longest_step() const override { return Spot::unit * 8 / 5; }

  [[nodiscard]] bool is_arc(Vertex from, Vertex to) const override {
    return locate(first_vertex_, from).ring == locate(first_vertex_, to).ring;
  }

 private:
  struct Place {
    int ring;
    std::int64_t index;
    std::int64_t across;
  };

  static Place locate(const std::vector<std::uint64_t>& firsts, std::uint64_t id) {
    const auto next = std::ranges::upper_bound(firsts, id);
    return {static_cast<int>(next - firsts.begin()) - 1, static_cast<std::int64_t>(id - next[-1]),
            static_cast<std::int64_t>(next[0] - next[-1])};
  }

  [[nodiscard]] std::int64_t vertices_on(int circle) const {
    return static_cast<std::int64_t>(first_vertex_[circle + 1] - first_vertex_[circle]);
  }

  [[nodiscard]] Vertex vertex(int circle, std::int64_t index) const {
    return static_cast<Vertex>(first_vertex_[circle] + index % vertices_on(circle));
  }

  [[nodiscard]] Spot polar(std::int64_t radius, std::int64_t part, std::int64_t whole) const {
    const auto scaled = [&](std::int64_t sine) {
      return (rings_ * Spot::unit * one + radius * sine + one / 2) / one;
    };
    return {scaled(sine_of_turn(part, whole)), scaled(-sine_of_turn(4 * part + whole, 4 * whole))};
  }

  int rings_;
  std::vector<std::uint64_t> first_cell_{0};
  std::vector<std::uint64_t> first_vertex_{0};
};

}  // namespace

std::unique_ptr<Tiling> circle_tiling(Size size) {
  return std::make_unique<CircleTiling>(size.width);
}

}  // namespace hedgerow
