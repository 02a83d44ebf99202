#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hedgerow/maze.hpp"

namespace hedgerow {

/// A place in 1024ths of a square cell. Coordinates help decide a maze (masks, ends, difficulty),
/// so they are integers.
struct Spot {
  static constexpr std::int64_t unit = 1024;
  std::int64_t x = 0;
  std::int64_t y = 0;
  bool operator==(const Spot&) const = default;
};

[[nodiscard]] constexpr std::int64_t squared_distance(Spot a, Spot b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

using Vertex = std::uint32_t;

/// One floor of a shape. It says only where cells are; Mesh finds out which are neighbours.
class Tiling {
 public:
  Tiling() = default;
  Tiling(const Tiling&) = delete;
  Tiling& operator=(const Tiling&) = delete;
  virtual ~Tiling() = default;

  [[nodiscard]] virtual std::uint64_t cell_count() const = 0;
  [[nodiscard]] virtual Vertex vertex_count() const = 0;
  /// Appends a cell's corners, clockwise. Side i runs from corner i to the next.
  virtual void add_corners(Cell cell, std::vector<Vertex>& corners) const = 0;

  [[nodiscard]] virtual Spot center(Cell cell) const = 0;
  [[nodiscard]] virtual Spot position(Vertex vertex) const = 0;
  /// The bottom right of the bounding box, whose top left is 0,0.
  [[nodiscard]] virtual Spot extent() const = 0;
  /// No two neighbours' centres are farther apart than this.
  [[nodiscard]] virtual std::int64_t longest_step() const = 0;
  /// Whether the side between two corners is an arc round the middle of the bounding box.
  [[nodiscard]] virtual bool is_arc(Vertex /*from*/, Vertex /*to*/) const { return false; }
};

/// Throws if a side is less than 1 or past the limits.
[[nodiscard]] std::unique_ptr<Tiling> make_tiling(Shape shape, Size size);

/// The cells on one floor of a layout that needs a Mesh. Throws unless there is a floor or more,
/// the cells of them all are within the limits, and any mask is as large as a floor.
std::uint64_t checked_floor_cells(const Tiling& tiling, Size size, int floors,
                                  const std::vector<bool>& mask);

[[nodiscard]] std::unique_ptr<Tiling> square_tiling(Size size);
[[nodiscard]] std::unique_ptr<Tiling> hex_tiling(Size size);
[[nodiscard]] std::unique_ptr<Tiling> triangle_tiling(Size size);
[[nodiscard]] std::unique_ptr<Tiling> circle_tiling(Size size);
[[nodiscard]] std::unique_ptr<Tiling> octagon_tiling(Size size);

/// A tiling with `size.width` cells to a row.
class RowTiling : public Tiling {
 public:
  explicit RowTiling(Size size) : size_(size) {}
  [[nodiscard]] std::uint64_t cell_count() const override { return size_.area(); }

 protected:
  [[nodiscard]] Size size() const { return size_; }

 private:
  Size size_;
};

}  // namespace hedgerow
