#pragma once

// Checks and queries on a recipe, and the steps of generate().

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Throws if an option is out of range, or if options conflict.
void check_recipe(const Recipe& recipe);

/// Lists the rooms of a maze that was stored with its recipe but without them.
void recover_rooms(Maze& maze, const Recipe& recipe);

/// Returns the recipe's layout as far as it is known before carving. It has no stairs yet, and one
/// crossing stands for any weave. Use it to learn whether the maze will be plain, flat or too
/// large.
[[nodiscard]] Layout layout_before_carving(const Recipe& recipe);

[[nodiscard]] bool can_carve(Generator algorithm, const Layout& layout);

/// Returns whether the ends are placed first, and the maze is then carved between them.
[[nodiscard]] bool places_ends_first(const Recipe& recipe);

/// Returns a start and a different cell as the goal. The maze must be connected, and have at least
/// two cells.
[[nodiscard]] Ends place_ends(const Maze& maze, const Recipe& recipe);

/// Throws unless the algorithm takes a `pick`.
void require_pick_support(Generator algorithm);

/// Returns the first option that opens walls after carving, and so makes loops. The result is empty
/// if there is none.
[[nodiscard]] std::string_view option_with_loops(const Recipe& recipe);

/// Returns whether the maze can be written a row at a time while it is carved.
[[nodiscard]] bool can_stream(const Recipe& recipe);

}  // namespace hedgerow
