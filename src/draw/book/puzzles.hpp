#pragma once

#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace hedgerow {

/// The recipes of a book's puzzles, easiest first and no two alike, each for a space of `room`
/// points.
[[nodiscard]] std::vector<Recipe> choose_puzzles(const BookOptions& options, Vec room);

/// The size of a recipe's drawing, with cells 1 apart.
[[nodiscard]] Vec paper_size(const Recipe& recipe);

/// A sentence for each shape whose cells would be too small for a pencil, with a size that fits.
[[nodiscard]] std::vector<std::string> pencil_warnings(const std::vector<Recipe>& puzzles,
                                                       Vec room);

}  // namespace hedgerow
