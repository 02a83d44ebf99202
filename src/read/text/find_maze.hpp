#pragma once

// Formats with no header: the maze is looked for among a file's lines.

#include <span>

#include "formats/input.hpp"
#include "read/text/candidate.hpp"

namespace hedgerow {

/// The ways of spelling a maze to try.
struct Syntaxes {
  bool in_json_object = false;
  bool delimited = false;
  bool line_art = false;
  bool tiles = false;
};

inline constexpr Syntaxes all_syntaxes{true, true, true, true};

/// Lets each spelling offer the runs of lines that fit it, and reads the clear winner.
[[nodiscard]] Reading find_maze(const Input& input, Syntaxes syntaxes);

// The lines and the options must outlive the candidates.

/// For weights of one digit each.
inline constexpr char no_delimiter = 0;

/// Rows of values with `delimiter` between them. `format` is what to call them.
[[nodiscard]] Candidates find_delimited(std::span<const Line> lines, const ReadOptions& options,
                                        char delimiter, Format format);
/// Walls drawn as strokes between posts.
[[nodiscard]] Candidates find_line_art(std::span<const Line> lines, const ReadOptions& options);
/// A character, or two, for each tile.
[[nodiscard]] Candidates find_tiles(std::span<const Line> lines, const ReadOptions& options);

}  // namespace hedgerow
