#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Throws if an option is out of range, or options do not go together.
void check_recipe(const Recipe& recipe);

/// Throws unless the algorithm takes a `pick`.
void check_picks(Generator algorithm);

/// The names that to_recipe() takes.
[[nodiscard]] std::vector<std::string_view> recipe_option_names();

/// The size in tiles that the recipe asks for, if the maze is of its size.
[[nodiscard]] std::optional<Size> tiles_for(const Maze& maze, const std::optional<Recipe>& recipe);

/// Whether the maze can be written as it is carved, a row at a time.
[[nodiscard]] bool can_stream(const Recipe& recipe);

}  // namespace hedgerow
