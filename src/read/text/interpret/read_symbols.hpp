#pragma once

// Proposes what the symbols of a maze could mean, scores each proposal, and returns the best.

#include <optional>

#include "hedgerow/io.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/interpret/symbols.hpp"

namespace hedgerow {

/// Decides which symbols are wall, floor, costs and ends, as docs/formats.md describes. Throws if
/// they are not a maze, or if two readings are tied.
[[nodiscard]] Reading read_symbols(const SymbolGrid& symbols, Format format,
                                   const ReadOptions& options,
                                   const Surroundings& surroundings = {});

/// Like read_symbols(), but for a sample of a larger grid. Returns nothing instead of throwing, and
/// also if another reading is so close that the rest of the grid might change the result.
[[nodiscard]] std::optional<Reading> read_symbols_if_certain(const SymbolGrid& sample,
                                                             Format format,
                                                             const ReadOptions& options);

/// Gives a maze of cells the ends that the numbers beside it state. It keeps its own ends if its
/// start is marked or the numbers do not fit.
[[nodiscard]] Reading with_numbered_cells(Reading reading, const Surroundings& around,
                                          const ReadOptions& options);

}  // namespace hedgerow
