#pragma once

// The last step of reading: chooses the best proposal, and finds its alternatives.

#include <functional>
#include <optional>
#include <vector>

#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"
#include "read/text/interpret/evidence.hpp"

namespace hedgerow {

/// One way to read a maze.
struct Proposal {
  Reading reading;
  double points = 0;
  /// The error to throw if this proposal is the best one.
  std::optional<Error> fault{};
  double solvable_points = weight::solvable;  ///< Added if the maze has a path.
};

/// Returns the proposals that are possible with these options, without applying the options' ends.
/// The verdict calls it again with other options, to check that they select each alternative.
using Proposer = std::function<std::vector<Proposal>(const ReadOptions&)>;

/// Returns the best reading. Its alternatives are the plausible readings that give a different
/// answer. Throws if two choices of wall are tied and give different answers. `where` is the
/// position of the maze's first tile.
[[nodiscard]] Reading choose_reading(const Proposer& propose, const ReadOptions& options,
                                     TextPosition where);

/// Removes the proposals that the remaining evidence cannot bring close to the best, to save
/// memory.
void prune(std::vector<Proposal>& proposals);

inline constexpr std::size_t max_alternatives = 3;

/// Returns the steps in the cheapest path, or nothing if there is no path or an end is missing.
[[nodiscard]] std::optional<std::size_t> steps_in(const Puzzle& puzzle);

}  // namespace hedgerow
