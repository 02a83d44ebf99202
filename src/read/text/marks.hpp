#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/text/dialects.hpp"
#include "read/text/symbols.hpp"

namespace hedgerow {

/// One way to take some symbols for the ends. Either end may be missing, or both.
struct Marks {
  Ends ends{};
  SymbolIds symbols{};
  std::string names{};  ///< Such as "S and E".
  double points = 0;
  bool are_arrows = false;
  /// If there are several starts, and the options choose none.
  std::optional<Error> fault{};

  /// Says in `as` which ends came from marks.
  void record(ReadAs& as) const;
};

/// The plausible ends among the `free` symbols, those that are not wall or floor, likeliest first.
/// It is never empty. `dialect` may be null.
[[nodiscard]] std::vector<Marks> propose_marks(const SymbolGrid& grid, const SymbolIds& free,
                                               const Dialect* dialect, const ReadOptions& options);

}  // namespace hedgerow
