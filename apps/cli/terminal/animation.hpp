#pragma once

#include "command.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow::cli {

[[nodiscard]] Options animation_options();

// Each plays on the terminal if the arguments ask for it, and leaves the terminal as it was.

/// `puzzle` must have its recipe.
void animate_carving(const Puzzle& puzzle, const Arguments& arguments);
void animate_search(const Puzzle& puzzle, const SolveOptions& options, const Arguments& arguments);

}  // namespace hedgerow::cli
