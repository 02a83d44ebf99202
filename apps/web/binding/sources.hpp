#pragma once

// The ways that a maze gets onto the page, within the limits of a browser tab.

#include <vector>

#include "board.hpp"

namespace hedgerow::web {

/// Returns the recipe that the options state directly. Throws for an unknown option.
[[nodiscard]] Recipe recipe_in(std::vector<RecipeOption> options);

/// Returns the maze that `hedgerow generate` makes from these options. Fonts differ between
/// devices, so `outline-text` and `solution-text` only name what `outline` and `solution-cells`
/// hold.
[[nodiscard]] Puzzle make_puzzle(const std::vector<RecipeOption>& options);

/// Returns the art for the maze of these options, from their emoji or from the file `picture`. It
/// is null unless that gives the same outline here as it did where the maze was made.
[[nodiscard]] std::shared_ptr<const detail::Artwork> art_for(
    const std::vector<RecipeOption>& options, const std::string& picture);

/// Returns the `outline`, or the `solution-cells` and `size`, for the words or the picture that the
/// options name. If they name neither, it uses the mask or the hidden picture of `shown`.
[[nodiscard]] std::vector<RecipeOption> traced(const std::vector<RecipeOption>& options,
                                               const Board* shown);

/// Prepares a maze for the page. Throws unless it has both ends and is within the limits.
[[nodiscard]] Puzzle to_show(Puzzle puzzle);

}  // namespace hedgerow::web
