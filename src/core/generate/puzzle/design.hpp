#pragma once

// Generators that begin with the ends. The maze has them already, and no open passage but those of
// its crossings.

#include "base/random.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Lays a wandering solution, and grows false branches from where they tempt most.
void carve_puzzle(Maze& maze, Difficulty level, Random random, const Watcher& watcher);

/// Makes the solution of a plain maze fill some cells. Throws if they are too thin for that.
void carve_hidden_picture(Maze& maze, const std::vector<bool>& picture, Random random,
                          const Watcher& watcher);

/// How many drafts carve_puzzle() makes for a maze of so many cells.
[[nodiscard]] std::uint64_t puzzle_drafts(std::uint64_t cells);

}  // namespace hedgerow
