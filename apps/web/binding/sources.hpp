#pragma once

// The ways that a maze gets onto the page, within what a browser tab can bear.

#include <vector>

#include "board.hpp"

namespace hedgerow::web {

/// What the options say outright. Throws for an unknown one.
[[nodiscard]] Recipe recipe_in(std::vector<RecipeOption> options);

/// The maze that `hedgerow generate` makes from these options. Words differ between devices, so
/// `outline-text` and `solution-text` only name what `outline` and `solution-cells` hold.
[[nodiscard]] Puzzle make_puzzle(const std::vector<RecipeOption>& options);

/// The `outline`, or the `solution-cells` and `size`, for the words or the picture that the options
/// name. With neither, for the mask or the hidden picture of `shown`.
[[nodiscard]] std::vector<RecipeOption> traced(const std::vector<RecipeOption>& options,
                                               const Board* shown);

/// Throws unless it has both ends, and is within the limits.
[[nodiscard]] Puzzle to_show(Puzzle puzzle);

}  // namespace hedgerow::web
