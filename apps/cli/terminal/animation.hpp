#pragma once

// Plays a carving or a search on the terminal, and then restores the terminal.

#include <string>

#include "options/output.hpp"

namespace hedgerow::cli {

/// Throws if a maze of this layout would not fit on the terminal.
void require_fits_terminal(const Layout& layout);

// These two do nothing unless the animation is on.

/// `puzzle` must have its recipe.
void play_carving(const AnimationRequest& animation, const Puzzle& puzzle);
/// Returns the last frame as lines of text, or an empty string if nothing was played.
[[nodiscard]] std::string play_search(const AnimationRequest& animation, const Puzzle& puzzle,
                                      const SolveOptions& options);

}  // namespace hedgerow::cli
