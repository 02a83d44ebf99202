#pragma once

// A maze in the tiles that its recipe asks for.

#include <optional>

#include "hedgerow/generate.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

inline constexpr int max_tiles_across = 64;

/// Whether the tiles differ from those of to_grid().
[[nodiscard]] bool has_own_tiles(const Recipe& recipe);

/// Throws if a corridor's or a wall's is out of range, or does not go with `tiles`.
void check_tile_widths(const Recipe& recipe);

/// Of a flat recipe's maze. Throws past the limits.
[[nodiscard]] Size size_in_tiles(const Recipe& recipe);

/// Makes the maze keep what its recipe says about tiles, for where it is parted from that recipe.
void remember_tile_style(Maze& maze, const Recipe& recipe);
/// The options of a recipe that decide its tiles.
[[nodiscard]] std::vector<RecipeOption> tile_options(const Recipe& recipe);

/// The widths of walls and corridors, in tiles.
struct TileSpacing {
  int wall = 1;
  int corridor = 1;

  /// The tile that a path through the cell crosses.
  [[nodiscard]] Point middle_of(Point cell) const;
  /// A wall counts as part of the cell to its left, or above it.
  [[nodiscard]] Point cell_under(Point tile, Size cells) const;
};

struct MazeInTiles {
  Grid grid;
  Path path{};
  TileSpacing spacing{};
};

/// With a path through its cells, if there is one. With no recipe, it uses the one that the maze
/// remembers. A recipe of another size is ignored. Throws as to_grid() does.
[[nodiscard]] MazeInTiles in_tiles(const Maze& maze, const std::optional<Recipe>& given,
                                   const Path& path = {});

}  // namespace hedgerow
