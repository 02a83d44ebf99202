#pragma once

// Triangle meshes of a model, for 3D printers and game engines.

#include <array>
#include <vector>

#include "solid/model.hpp"

namespace hedgerow::solid {

/// A point in millimetres. Seen from above, x points right and y points up. z is the height.
using Vertex = std::array<double, 3>;

/// One or more closed surfaces. Each triangle goes anticlockwise when seen from outside.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<Triangle> triangles;

  [[nodiscard]] Vertex normal(std::size_t triangle) const;
};

/// Returns one solid for each floor. They lie side by side on z = 0.
[[nodiscard]] std::vector<Mesh> trays_of(const Model& model);

/// A level for a game. The floors are stacked, and the walls are a separate mesh from the ground.
struct Level {
  Mesh floor;
  Mesh walls;
  std::vector<Vertex> start;  ///< Empty if the maze has no start.
  std::vector<Vertex> goals;
};

[[nodiscard]] Level level_of(const Model& model);

}  // namespace hedgerow::solid
