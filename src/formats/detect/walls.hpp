#pragma once

#include <vector>

#include "formats/detect/symbols.hpp"

namespace hedgerow {

/// Which symbols are wall. One symbol where a convention decides, none for a maze with no walls,
/// and two where either could be and the other is floor. Throws if the symbols are no maze.
[[nodiscard]] std::vector<SymbolId> guess_wall(const SymbolGrid& grid);

/// The symbols that `--wall` names. Throws if the maze has none of them.
[[nodiscard]] std::vector<SymbolId> named_walls(const SymbolGrid& grid, std::string_view names);

}  // namespace hedgerow
