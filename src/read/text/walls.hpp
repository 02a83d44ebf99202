#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"
#include "read/text/dialects.hpp"
#include "read/text/symbols.hpp"

namespace hedgerow {

struct WallChoice {
  SymbolIds symbols;  ///< The main one first.
  double points = 0;  ///< For what these symbols usually mean, and how they lie.
};

/// The sets of symbols that could be the walls. `dialect` may be null.
[[nodiscard]] std::vector<WallChoice> propose_walls(const SymbolGrid& grid, const Dialect* dialect);

/// The symbols that the `wall` option names. Throws if the maze has none of them.
[[nodiscard]] SymbolIds named_walls(const SymbolGrid& grid, std::string_view names);

/// The reverse.
[[nodiscard]] std::string names_of(const SymbolGrid& grid, const SymbolIds& ids);

/// The symbol of the plain floor among those walls, if there is any.
[[nodiscard]] std::optional<SymbolId> floor_among(const SymbolGrid& grid, const SymbolIds& walls);

/// Whether the symbol is floor with a cost, as it is only among Hedgerow's own walls.
[[nodiscard]] bool is_cost_among(const SymbolGrid& grid, const SymbolIds& walls, SymbolId id);

/// The remedy where the walls are in doubt: `advice`, for those who can name them.
[[nodiscard]] Message wall_remedy(Message advice);

}  // namespace hedgerow
