#pragma once

// Writes a maze with something drawn over it: a search, distances, or an attempt to solve it.

#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/exploration.hpp"
#include "hedgerow/check.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// The search of a picture is drawn on its cells, so this converts one. Any other puzzle is
/// returned as it is.
[[nodiscard]] Puzzle cells_to_explore(const Puzzle& puzzle);
/// Runs the searches for write_explorations(). It throws first unless the format is a drawing, or
/// is `text` for one search of a flat maze.
[[nodiscard]] std::vector<Exploration> explore_for(const Puzzle& puzzle,
                                                   std::span<const SolveOptions> searches,
                                                   const WriteOptions& options);
/// Draws the searches side by side.
void write_explorations(const Puzzle& puzzle, std::span<const Exploration> searches,
                        const WriteOptions& options, std::ostream& out);

/// Returns the rows of the maze as text, with the path, and with letters in the order of exploring.
[[nodiscard]] std::vector<std::string> explored_rows(const Puzzle& puzzle,
                                                     const Exploration& search);
inline constexpr std::string_view explored_rows_legend =
    "Letters show what was explored, from a to z; dots show the path.";

/// A GIF of a solution repeats its search, and a Solution does not record all the options. If the
/// format is `gif`, this replaces the solution with the search that found it.
void animate_search_as(const SolveOptions& search, WriteOptions& options);

/// Throws unless the format is a still drawing.
void write_heat_map(const Puzzle& puzzle, const Heat& heat, const Solution& solution,
                    const WriteOptions& options, std::ostream& out);

/// Throws unless the format is a still drawing, or is `text` for a flat maze.
void write_attempt(const Puzzle& board, const CheckResult& result, const WriteOptions& options,
                   std::ostream& out);

}  // namespace hedgerow
