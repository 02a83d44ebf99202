#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"
#include "read/text/evidence.hpp"

namespace hedgerow {

/// One way to read a maze.
struct Proposal {
  Reading reading;
  double points = 0;
  /// What to throw if this is the best there is.
  std::optional<Error> fault{};
  double points_for_a_way = weight::way_through;  ///< Added if solving finds one.
};

/// Gives the readings that some options leave open, without the ends that the options give.
using Proposer = std::function<std::vector<Proposal>(const ReadOptions&)>;

/// The best reading, with any plausible ones that answer differently as its alternatives. Throws
/// if two choices of wall are level and answer differently. `where` is the maze's first tile.
[[nodiscard]] Reading choose_reading(const Proposer& propose, const ReadOptions& options,
                                     TextPosition where);

/// Frees those that nothing still to be weighed could bring near the best.
void drop_the_hopeless(std::vector<Proposal>& proposals);

inline constexpr std::size_t max_alternatives = 3;

/// Of the cheapest path. Nothing if there is none, or an end is missing.
[[nodiscard]] std::optional<std::size_t> steps_in(const Puzzle& puzzle);

}  // namespace hedgerow
