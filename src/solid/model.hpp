#pragma once

// A maze with real dimensions, and the polygons of its parts.

#include "base/message.hpp"
#include "hedgerow/io.hpp"
#include "solid/floor_plan.hpp"

namespace hedgerow::solid {

/// The limit on cells or tiles, counted over all floors.
inline constexpr std::uint64_t max_solid_cells = 100'000;

/// The dimensions of a model, in millimetres.
struct Measures {
  double cell;
  double wall;
  double wall_height;
  double base;
  double kerf;
  double stair_radius;
  double start_radius;  ///< The radius of the hollow that marks the start.
  double goal_radius;
  double hollow_depth;
};

/// A maze at its real size, in millimetres. The top left of each floor's walls is near 0,0.
struct Model {
  MazePlan plan;
  Measures measures;
  Notes notes;

  /// Returns the size of one floor, including its walls.
  [[nodiscard]] Vec size() const;
  /// Returns the position of a floor when all the floors lie side by side.
  [[nodiscard]] Vec place_of(std::size_t floor) const;
  /// Returns the size of all the floors side by side.
  [[nodiscard]] Vec spread_size() const;
};

/// Throws if model_of() would refuse every maze with this layout.
void check_can_model(const Layout& layout, const WriteOptions& options);

/// Throws if the maze is a weave or is too large, or if the dimensions conflict.
[[nodiscard]] Model model_of(const Puzzle& puzzle, const Path& path, const WriteOptions& options);

// These return the parts of one floor. The material grows by `extra` on every side, so holes shrink
// by it.

[[nodiscard]] Polygons walls_of(const Model& model, const FloorPlan& floor, double extra);
/// Returns the strips across the doors. Together with the walls, they enclose the whole floor.
[[nodiscard]] Polygons sills_of(const Model& model, const FloorPlan& floor, double extra);
[[nodiscard]] Polygons plate_under(const Model& model, const FloorPlan& floor,
                                   const Polygons& walls, double extra);
[[nodiscard]] Polygons stair_holes_of(const Model& model, const FloorPlan& floor, double extra);
/// Returns a hollow at each end that has no door. A maze for a marble has no doors.
[[nodiscard]] Polygons hollows_of(const Model& model, const FloorPlan& floor, double extra);

}  // namespace hedgerow::solid
