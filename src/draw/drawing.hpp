#pragma once

#include <array>

#include "draw/heat.hpp"
#include "draw/paper_layout.hpp"
#include "hedgerow/path.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {

/// More than this would take gigabytes, and could not be printed or seen.
inline constexpr std::uint64_t max_drawn = 4'200'000;

inline constexpr std::array<Choice<Look>, 3> looks{
    {{Look::lines, "lines"}, {Look::corridors, "corridors"}, {Look::outlines, "outlines"}}};

/// Returns the cells of a regular maze. Returns nothing if it has an opening that is not beside an
/// end, because such a grid is drawn as tiles.
[[nodiscard]] std::optional<Maze> cells_to_draw(const Grid& grid);

/// Throws if the options ask for a width of wall, which tiles cannot have.
void refuse_wall_width_for_tiles(const DrawOptions& options);

/// Whether two walls meet only at this post, which is a tile's top left corner.
[[nodiscard]] bool is_a_pinch(const Grid& grid, Point post);

/// Where sketch_tiles() puts the middle of a tile.
[[nodiscard]] Vec tile_center(Point tile);

/// A maze as a scene in which cells are 1 apart.
[[nodiscard]] Scene sketch_maze(const PaperLayout& paper, const Path& path, const Heat& heat,
                                const DrawOptions& options);
/// The same for tiles that are no regular maze, 1 apart.
[[nodiscard]] Scene sketch_tiles(const Grid& grid, const Path& path, const Heat& heat,
                                 const DrawOptions& options);

/// A finished drawing at its real size. A grid that is a regular maze is drawn as one.
/// Throws if the board is too large or an option is out of range.
[[nodiscard]] Scene draw(const Maze& maze, const Path& path, const DrawOptions& options);
[[nodiscard]] Scene draw(const Grid& grid, const Path& path, const DrawOptions& options);
/// The same, with any heat.
[[nodiscard]] Scene draw(const Maze& maze, const Path& path, const Heat& heat,
                         const DrawOptions& options);
[[nodiscard]] Scene draw(const Grid& grid, const Path& path, const Heat& heat,
                         const DrawOptions& options);

/// An empty scene of the size that a maze of this layout takes, any legend apart. Throws as draw()
/// would.
[[nodiscard]] Scene draw_blank(const Layout& layout, const DrawOptions& options);

/// A sketch, with its cells of the size that the options give.
[[nodiscard]] Scene at_real_size(Scene sketch, const DrawOptions& options);

/// Throws as draw() would.
void check_can_draw(std::uint64_t places, const DrawOptions& options);
/// Throws unless walls of that width leave room for the corridors.
void check_wall_width(double wall_mm, double cell_mm);

/// That look is no drawing of a maze, but the sheets to cut it from.
void refuse_outlines(const DrawOptions& options);
/// Throws if there are too many cells or tiles to draw.
void check_drawable(std::uint64_t places);

}  // namespace hedgerow
