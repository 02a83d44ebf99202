#pragma once

// Reads a maze from text that does not say what format it is in. The work goes in one direction:
//
// 1. shortcuts/ reads a plain maze, or text exactly as Hedgerow writes it, tile for tile. Any other
//    text goes through the remaining steps.
// 2. syntax/ finds the candidates: ranges of lines that look like a table, line art or tiles.
// 3. read_text.cpp selects a candidate, and syntax/ cuts it into a grid of symbols.
// 4. interpret/ proposes which symbols are the walls and the ends, and scores each proposal.
// 5. interpret/verdict.hpp picks the best proposal, and reports any close rival as an alternative.
//
// io/read.cpp tries shortcuts/streaming.hpp on a large file before it comes here.

#include <cstddef>
#include <optional>
#include <string_view>

#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// The ways of writing a maze that a search should try.
struct Syntaxes {
  bool in_json_object = false;  ///< find_maze() first turns a JSON object's matrices into text.
  bool delimited = false;
  bool line_art = false;
  bool tiles = false;
};

inline constexpr Syntaxes all_syntaxes{true, true, true, true};

/// Returns nothing if no lines look like a maze. Throws if the likeliest lines cannot be read, or
/// if there are several mazes of similar size and the options choose none of them.
[[nodiscard]] std::optional<Reading> read_maze_in_text(std::string_view text,
                                                       const ReadOptions& options,
                                                       Syntaxes syntaxes);

/// Returns the error for a file of several mazes when no `index` was given.
[[nodiscard]] Error needs_an_index(std::size_t count);

/// Returns the error for an `index` that is past the file's last maze.
[[nodiscard]] Error no_such_maze(std::size_t index, std::size_t count);

}  // namespace hedgerow
