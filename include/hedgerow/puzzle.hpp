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

/// What a file holds: tiles or cells, and the recipe if it was generated.
struct Puzzle {
  std::variant<Grid, Maze> board;
  std::optional<Recipe> recipe{};
  /// Set for a maze in a drawing or a photo. The board is then a Grid of its pixels, whose floor is
  /// the middle of the corridors and whose costs keep a path off the walls.
  std::shared_ptr<const Picture> picture{};

  /// Those of the board.
  [[nodiscard]] const Ends& ends() const;
  [[nodiscard]] const Costs& costs() const;
};

/// As for the board. In a picture it moves in 8 directions, and `cost` is the length in pixels.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const SolveOptions& options = {},
                             const Watcher& watcher = {});
/// As for the board. Both throw for a picture, which has no cells to count.
[[nodiscard]] std::vector<double> distances(const Puzzle& puzzle,
                                            const DistanceOptions& options = {});
[[nodiscard]] Analysis analyze(const Puzzle& puzzle);

}  // namespace hedgerow
