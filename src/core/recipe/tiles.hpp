#pragma once

// Converts a maze to the tiles that its recipe asks for.

#include <optional>

#include "hedgerow/generate.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

inline constexpr int max_tiles_across = 64;

/// Returns whether the recipe's tiles differ from those of to_grid().
[[nodiscard]] bool has_custom_tiles(const Recipe& recipe);

/// Throws if the width of corridors or walls is out of range, or conflicts with `tiles`.
void check_tile_widths(const Recipe& recipe);

/// Returns the size in tiles of a recipe's maze, which must be flat. Throws if it is too large.
[[nodiscard]] Size size_in_tiles(const Recipe& recipe);

/// Stores the recipe's tile options in the maze, for callers that pass the maze without its recipe.
void remember_tile_style(Maze& maze, const Recipe& recipe);
/// Returns the options of a recipe that decide its tiles.
[[nodiscard]] std::vector<RecipeOption> tile_options(const Recipe& recipe);

/// The widths of walls and corridors, in tiles.
struct TileSpacing {
  int wall = 1;
  int corridor = 1;

  /// Returns the tile that a path through the cell crosses.
  [[nodiscard]] Point middle_of(Point cell) const;
  /// Returns the cell at a tile. A wall counts as part of the cell to its left or above it.
  [[nodiscard]] Point cell_under(Point tile, Size cells) const;
};

struct MazeInTiles {
  Grid grid;
  Path path{};
  TileSpacing spacing{};
};

/// Converts a maze, and any path through its cells, to tiles. If no recipe is given, it uses the
/// one stored in the maze. A recipe for another size is ignored. Throws as to_grid() does.
[[nodiscard]] MazeInTiles in_tiles(const Maze& maze, const std::optional<Recipe>& given,
                                   const Path& path = {});

}  // namespace hedgerow
