#pragma once

#include <vector>

#include "read/text/marks.hpp"
#include "read/text/stated_numbers.hpp"

namespace hedgerow {

/// Completes `marks` with the stated positions, taken in each order and from 0 and from 1. Keeps
/// the ways that put them all on floor.
[[nodiscard]] std::vector<Marks> propose_numbered_ends(const StatedNumbers& stated,
                                                       const Marks& marks, const BitRows& floor);

/// For a maze of cells, whose own ends stand only if it marks them or the numbers do not fit.
[[nodiscard]] Reading with_numbered_cells(Reading reading, const Surroundings& around,
                                          const ReadOptions& options);

/// For a reading that takes no end from them.
void note_unused_numbers(const StatedNumbers& stated, ReadAs& as);

}  // namespace hedgerow
