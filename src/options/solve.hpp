#pragma once

#include <ostream>

#include "hedgerow/puzzle.hpp"
#include "options/output.hpp"

namespace hedgerow {

[[nodiscard]] OptionList solve_options();
/// Those of them that say which steps there are, and what they cost.
[[nodiscard]] OptionList move_options();
[[nodiscard]] SolveOptions solve_request(const Arguments& arguments);

/// Solves with each of `names`, which may be lists with commas; with none, with all that apply.
[[nodiscard]] std::vector<SolveOptions> searches_for(const Puzzle& puzzle,
                                                     std::span<const std::string> names,
                                                     SolveOptions options);
/// The named solvers that can run on a puzzle.
[[nodiscard]] std::vector<Solver> solvers_for(const Puzzle& puzzle, SolveOptions options = {});

inline constexpr OptionInfo source_option{
    "source",      OptionInfo::Text{},
    "X,Y",         "for distances: from here; may repeat, and the nearest wins",
    "Other views", true};

/// From the sources that the arguments name, or else the start, with their moves.
[[nodiscard]] std::vector<double> distances_for(const Puzzle& puzzle, const Arguments& arguments);
/// Throws unless the format is a still drawing.
void write_heat_map(const Puzzle& puzzle, std::vector<double> distances, const Path& path,
                    const WriteRequest& request, std::ostream& out);

}  // namespace hedgerow
