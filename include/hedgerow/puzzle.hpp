#pragma once

// Puzzle, which holds either kind of board, and the functions that accept one.

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "hedgerow/analyze.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/solve.hpp"

namespace hedgerow {

/// The image that a maze was found in. Its contents are private to the library.
struct Picture;

namespace detail {
struct InputFiles;
}

/// The contents of a maze file: tiles or cells, and the recipe if the maze was generated.
struct Puzzle {
  std::variant<Grid, Maze> board;
  std::optional<Recipe> recipe{};
  /// Set for a maze in a drawing or a photo. The board is then a Grid of the picture's pixels. Its
  /// floor is the middle of the corridors, and its costs keep a path away from the walls.
  std::shared_ptr<const Picture> picture{};
  /// For the library's use: the files that the puzzle came from, which save() protects.
  std::shared_ptr<const detail::InputFiles> inputs{};

  /// These return the ends and the costs of the board.
  [[nodiscard]] const Ends& ends() const;
  [[nodiscard]] const Costs& costs() const;
};

/// Solves the board. In a picture the path moves in 8 directions, and `cost` is its length in
/// pixels.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const SolveOptions& options = {},
                             const Watcher& watcher = {});
/// Returns the distances on the board. Throws for a picture, because its pixels are not cells: see
/// to_cells().
[[nodiscard]] std::vector<double> distances(const Puzzle& puzzle,
                                            const DistanceOptions& options = {});
/// Analyzes the board. A picture is first converted with to_cells().
[[nodiscard]] Analysis analyze(const Puzzle& puzzle);

/// Converts the maze in a picture to upright cells or tiles, with the same passages and ends.
/// Throws if the maze is not on a square grid, or if it is unclear whether a side is open. Any
/// other puzzle is returned unchanged.
[[nodiscard]] Puzzle to_cells(const Puzzle& puzzle);

/// Converts a flat maze to the tiles that its recipe asks for, with rooms, openings and wide
/// corridors. A Grid is returned unchanged. Throws as to_grid() and to_cells() do.
[[nodiscard]] Grid to_tiles(const Puzzle& puzzle);

}  // namespace hedgerow
