#pragma once

// What searches looked at, for people to see.

#include <span>

#include "options/output.hpp"

namespace hedgerow {

/// Runs the searches, and draws them side by side. Returns their solutions. Throws unless the
/// format is a drawing, or is `text` for one search of a flat maze.
std::vector<Solution> write_explored(const Puzzle& puzzle, std::span<const SolveOptions> wanted,
                                     const WriteRequest& request, std::ostream& out);

/// The lines of `text` with the path, and letters from a to z in the order of exploring.
[[nodiscard]] std::vector<std::string> explored_rows(const Puzzle& puzzle,
                                                     const SolveOptions& search);

inline constexpr std::string_view explored_rows_legend =
    "Letters show what was explored, from a to z; dots show the path.";

}  // namespace hedgerow
