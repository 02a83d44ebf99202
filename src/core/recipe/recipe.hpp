#pragma once

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Throws if an option is out of range, or options do not go together.
void check_recipe(const Recipe& recipe);

/// The recipe's layout as far as it is known before carving: it has no stairs yet, and one crossing
/// stands for any weave. Ask it whether the maze will be plain, flat or too large.
[[nodiscard]] Layout layout_kind(const Recipe& recipe);

[[nodiscard]] bool can_carve(Generator algorithm, const Layout& layout);

/// Whether the ends are placed first, and the maze is carved round them.
[[nodiscard]] bool begins_with_ends(const Recipe& recipe);

/// Throws unless the algorithm takes a `pick`.
void check_picks(Generator algorithm);

/// The first option that opens walls once the maze is carved, and so makes loops; empty if none.
[[nodiscard]] std::string_view option_with_loops(const Recipe& recipe);

/// Whether the maze can be written as it is carved, a row at a time.
[[nodiscard]] bool can_stream(const Recipe& recipe);

}  // namespace hedgerow
