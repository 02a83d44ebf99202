#pragma once

// A plain maze has only `#`, spaces, one `S` and one `E`. It is read tile for tile, as a beginner's
// own program would read it. Blank columns and empty lines count as layout, and are left out, only
// if the maze then has an outer wall.

#include <optional>
#include <span>

#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Returns nothing unless the lines are a plain maze. If the options name the `text` format, the
/// lines may hold any of that format's symbols, and nothing counts as layout. If they name
/// `spaced`, the maze needs no outer wall to be read as spaced.
[[nodiscard]] std::optional<Reading> read_plain_maze(std::span<const Line> lines,
                                                     const ReadOptions& options);

/// Whether the grid has one start, one other tile as its goal, and no costs.
[[nodiscard]] bool is_plain_maze(const Grid& grid);

/// Whether read_plain_maze() gives this plain maze back from its `text` or `spaced` form.
[[nodiscard]] bool plain_maze_reads_back(const Grid& grid, Format format);

}  // namespace hedgerow
