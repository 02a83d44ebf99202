#pragma once

// Draws a Maze or a Grid into a Scene. In a sketch, a cell or a tile is 1 unit wide. A drawing is a
// sketch that has been scaled to its real size in points.

#include <array>

#include "draw/heat.hpp"
#include "draw/paper_layout.hpp"
#include "hedgerow/check.hpp"
#include "hedgerow/path.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {

/// A larger drawing would take gigabytes, and could not be printed or viewed.
inline constexpr std::uint64_t max_drawn_places = 4'200'000;

inline constexpr std::array<Choice<Look>, 3> looks{
    {{Look::lines, "lines"}, {Look::corridors, "corridors"}, {Look::outlines, "outlines"}}};

/// Draws a board and a path. A grid that is a regular maze is drawn as cells with thin walls.
/// Throws if the board is too large or an option is out of range.
[[nodiscard]] Scene draw(const Maze& maze, const Path& path, const DrawOptions& options);
[[nodiscard]] Scene draw(const Grid& grid, const Path& path, const DrawOptions& options);
/// These overloads draw the given heat map, and ignore `options.distances`.
[[nodiscard]] Scene draw(const Maze& maze, const Path& path, const Heat& heat,
                         const DrawOptions& options);
[[nodiscard]] Scene draw(const Grid& grid, const Path& path, const Heat& heat,
                         const DrawOptions& options);

/// Draws the legal part of someone's path, with a cross where it broke a rule or a ring where it
/// stopped early.
[[nodiscard]] Scene draw_attempt(const Puzzle& puzzle, const CheckResult& attempt,
                                 const DrawOptions& options);

[[nodiscard]] Scene sketch_maze(const PaperLayout& paper, const Path& path, const Heat& heat,
                                const DrawOptions& options);
[[nodiscard]] Scene sketch_tiles(const Grid& grid, const Path& path, const Heat& heat,
                                 const DrawOptions& options);
/// Scales a sketch to the cell size in the options.
[[nodiscard]] Scene at_real_size(Scene sketch, const DrawOptions& options);

/// Returns the cells of a grid that is a regular maze. Returns nothing if the grid must be drawn as
/// tiles, which includes a regular maze with an opening that is not beside a start or a goal.
[[nodiscard]] std::optional<Maze> cells_to_draw(const Grid& grid);
/// Returns a solution's waypoints if it has any that the drawing can show, and otherwise its path.
[[nodiscard]] Path line_to_draw(const Puzzle& puzzle, const Solution& solution);
/// Returns the number of cell ids or tiles, which is one more than the highest id.
[[nodiscard]] std::uint64_t place_count(const Puzzle& puzzle);
/// Returns where sketch_tiles() puts the centre of a tile.
[[nodiscard]] Vec tile_center(Point tile);
/// Returns whether two walls touch only at `post`, which is the top left corner of a tile.
[[nodiscard]] bool walls_touch_diagonally(const Grid& grid, Point post);

/// Throws if there are too many cells or tiles to draw.
void check_drawable(std::uint64_t places);
/// Throws as check_drawable() does, and also if an option is out of range.
void check_can_draw(std::uint64_t places, const DrawOptions& options);
/// Throws unless walls of that width leave room for the corridors.
void check_wall_width(double wall_mm, double cell_mm);
/// Throws if the options set a wall width, which a drawing of tiles cannot have.
void refuse_wall_width_for_tiles(const DrawOptions& options);
/// Throws for the `outlines` look, which produces sheets for cutting and not a drawing.
void refuse_outlines(const DrawOptions& options);

}  // namespace hedgerow
