#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "hedgerow/analyze.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/solve.hpp"

namespace hedgerow {

/// The image that a maze was seen in. Only the library looks inside.
struct Picture;

namespace detail {
struct InputFiles;
}

/// What a file holds: tiles or cells, and the recipe if it was generated.
struct Puzzle {
  std::variant<Grid, Maze> board;
  std::optional<Recipe> recipe{};
  /// Set for a maze in a drawing or a photo. The board is then a Grid of its pixels, whose floor is
  /// the middle of the corridors and whose costs keep a path off the walls.
  std::shared_ptr<const Picture> picture{};
  /// The library's own record of the files that the puzzle came from, which save() protects.
  std::shared_ptr<const detail::InputFiles> inputs{};

  /// Those of the board.
  [[nodiscard]] const Ends& ends() const;
  [[nodiscard]] const Costs& costs() const;
};

/// As for the board. In a picture it moves in 8 directions, and `cost` is the length in pixels.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const SolveOptions& options = {},
                             const Watcher& watcher = {});
/// As for the board. Throws for a picture, whose pixels are no cells: see to_cells().
[[nodiscard]] std::vector<double> distances(const Puzzle& puzzle,
                                            const DistanceOptions& options = {});
/// As for the board of to_cells().
[[nodiscard]] Analysis analyze(const Puzzle& puzzle);

/// The maze in a picture as upright cells or tiles, with the same passages and ends. Throws if it
/// is no square lattice, or a side cannot be decided. Any other puzzle comes back as it is.
[[nodiscard]] Puzzle to_cells(const Puzzle& puzzle);

/// A flat maze in the tiles that its recipe asks for: with rooms, openings and wide corridors.
/// Tiles come back as they are. Throws as to_grid() and to_cells() do.
[[nodiscard]] Grid to_tiles(const Puzzle& puzzle);

}  // namespace hedgerow
