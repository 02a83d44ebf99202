#pragma once

#include <array>
#include <span>

#include "draw/plan.hpp"
#include "hedgerow/path.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {

/// More than this would take gigabytes, and could not be printed or seen.
inline constexpr std::uint64_t max_drawn = 4'200'000;

inline constexpr std::array<Choice<Look>, 2> looks{
    {{Look::lines, "lines"}, {Look::corridors, "corridors"}}};

/// Where sketch_tiles() puts the middle of a tile.
[[nodiscard]] Vec tile_center(Point tile);

/// A maze as a scene in which cells are 1 apart. `distances` is by cell, or empty.
[[nodiscard]] Scene sketch_maze(const Plan& plan, const Path& path,
                                std::span<const double> distances, const DrawOptions& options);
/// The same for tiles that are no regular maze, 1 apart.
[[nodiscard]] Scene sketch_tiles(const Grid& grid, const Path& path,
                                 std::span<const double> distances, const DrawOptions& options);

/// A finished drawing at its real size. A grid that is a regular maze is drawn as one.
/// Throws if the board is too large or an option is out of range.
[[nodiscard]] Scene draw(const Maze& maze, const Path& path, const DrawOptions& options);
[[nodiscard]] Scene draw(const Grid& grid, const Path& path, const DrawOptions& options);

}  // namespace hedgerow
