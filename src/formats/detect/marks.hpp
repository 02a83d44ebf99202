#pragma once

#include <string>
#include <vector>

#include "formats/detect/symbols.hpp"

namespace hedgerow {

struct Marks {
  Ends ends;
  std::vector<SymbolId> symbols;
  std::string names;  ///< Such as "S and E".
  bool are_arrows = false;

  /// Says in `as` which ends came from marks.
  void record(ReadAs& as) const;
};

/// Finds the start and the goals among the `free` symbols: those that are not wall or floor.
/// `pacman` allows P and a lone dot. Throws for several starts, unless the options give one.
[[nodiscard]] Marks find_marks(const SymbolGrid& grid, const std::vector<SymbolId>& free,
                               bool pacman, const ReadOptions& options);

}  // namespace hedgerow
