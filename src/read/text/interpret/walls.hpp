#pragma once

// Proposes which symbols are wall, and finds the floor symbol that goes with them.

#include <string>
#include <vector>

#include "read/text/interpret/priors.hpp"
#include "read/text/interpret/symbols.hpp"

namespace hedgerow {

struct WallChoice {
  SymbolIds symbols;  ///< The main wall is first.
  double points = 0;  ///< From the symbols' priors and how they are arranged.
};

/// Returns the sets of symbols that could be the walls. `dialect` may be null. `named` is the value
/// of the `wall` option.
[[nodiscard]] std::vector<WallChoice> propose_walls(const SymbolGrid& grid, const Dialect* dialect,
                                                    std::string_view named);

/// Returns the value of the `wall` option that names these symbols.
[[nodiscard]] std::string names_of(const SymbolGrid& grid, const SymbolIds& ids);

/// Returns the symbol of the plain floor if these are the walls, or nothing if there is none.
[[nodiscard]] std::optional<SymbolId> floor_among(const SymbolGrid& grid, const SymbolIds& walls);

/// Whether the symbol is floor with a cost. Costs are recognised only with Hedgerow's own walls.
[[nodiscard]] bool is_cost_among(const SymbolGrid& grid, const SymbolIds& walls, SymbolId id);

}  // namespace hedgerow
