#pragma once

// A maze as lines with no width, which is the first step towards a solid.

#include "draw/paper_layout.hpp"
#include "hedgerow/path.hpp"
#include "solid/polygons.hpp"

namespace hedgerow::solid {

/// The start or a goal.
struct Endpoint {
  Vec at;
  bool is_start = false;
  bool has_door = false;
};

/// The lines of one floor. Square cells are 1 apart, and y points down.
struct FloorPlan {
  LineStrings walls{};
  LineStrings doors{};  ///< The openings in the outer wall.
  LineStrings corridors{};
  LineStrings solution{};
  std::vector<Vec> stairs{};  ///< The stairs that lead down from this floor.
  std::vector<Endpoint> ends{};
  std::vector<Vec> pinches{};  ///< The points where two wall tiles meet only at a corner.
};

struct MazePlan {
  enum class Walls : std::uint8_t { square, round, tiles };

  std::vector<FloorPlan> floors;
  Vec extent;  ///< The size of one floor.
  Walls walls;
};

[[nodiscard]] MazePlan plan_of(const PaperLayout& paper, const Path& path);
/// For a grid that is not a regular maze. If `is_closed` is set and the border has an opening, a
/// ring of wall tiles is added around the grid.
[[nodiscard]] MazePlan plan_of(const Grid& grid, const Path& path, bool is_closed);

/// Returns a closed polygon that approximates a circle.
[[nodiscard]] LineString circle(Vec center, double radius);

}  // namespace hedgerow::solid
