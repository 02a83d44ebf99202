#pragma once

// Proposes what the symbols of a maze could mean, scores each proposal, and returns the best.

#include <optional>

#include "hedgerow/io.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/interpret/symbols.hpp"
#include "read/text/interpret/verdict.hpp"

namespace hedgerow {

/// Decides which symbols are wall, floor, costs and ends, as docs/formats.md describes. Throws if
/// they are not a maze, or with a question.
[[nodiscard]] Reading read_symbols(const SymbolGrid& symbols, Format format,
                                   const ReadOptions& options,
                                   const Surroundings& surroundings = {});

/// Like read_symbols(), but for a sample of a larger grid. Returns nothing instead of throwing, and
/// also if another reading is so close that the rest of the grid might change the result.
[[nodiscard]] std::optional<Reading> read_symbols_if_certain(const SymbolGrid& sample,
                                                             Format format,
                                                             const ReadOptions& options);

/// Returns a proposal for each way in which the numbers could be the ends of a maze of cells. The
/// maze keeps its own ends if its start is marked or the numbers do not fit.
[[nodiscard]] std::vector<Proposal> with_stated_ends(Proposal cells, const StatedNumbers& stated,
                                                     const ReadOptions& options);

}  // namespace hedgerow
