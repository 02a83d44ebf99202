#pragma once

// The last step of reading: answers with the best proposal, or asks the user to choose.

#include <optional>
#include <vector>

#include "read/text/interpret/evidence.hpp"
#include "read/text/question.hpp"

namespace hedgerow {

/// One way to read a maze, without the ends that the options give.
struct Proposal {
  Reading reading;
  double points = 0;
  /// The error to throw if this proposal is the best one.
  std::optional<Error> fault{};
  double solvable_points = weight::solvable;  ///< Added if the maze has a path.
  /// A clause that says what this reading does not account for. It is empty if there is nothing.
  Message unexplained{};
  bool needs_a_path = false;      ///< It rests on too little to show that there is no way through.
  bool order_is_a_guess = false;  ///< The start and the goal may be the other way round.
};

/// Returns the best reading if it accounts for the file, and no rival with another answer is close.
/// Otherwise it throws a question, or with the `guess` option it returns the best reading and lists
/// the rivals as alternatives. `where` is the position of the maze's first tile.
[[nodiscard]] Reading choose_reading(std::vector<Proposal> proposals, const ReadOptions& options,
                                     TextPosition where);

/// Returns the steps in the cheapest path, or nothing if there is no path or an end is missing.
[[nodiscard]] std::optional<std::size_t> steps_in(const Puzzle& puzzle);

}  // namespace hedgerow
