#pragma once

// Proposes where the ends are, from marks in the maze and from numbers beside it.

#include <optional>
#include <string>
#include <vector>

#include "hedgerow/io.hpp"
#include "read/text/interpret/priors.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/interpret/symbols.hpp"

namespace hedgerow {

/// One choice of the symbols that mark the ends. Either end may be missing, or both.
struct Marks {
  Ends ends{};
  SymbolIds symbols{};
  std::string names{};  ///< For example, "S and E".
  double points = 0;
  bool are_arrows = false;
  bool order_is_a_guess = false;
  /// Set if there are several starts and the options choose none of them.
  std::optional<Error> fault{};

  /// Records in `as` which ends came from marks.
  void record(ReadAs& as) const;
};

/// Returns the plausible choices of ends, the likeliest first. There is always at least one. The
/// `free` symbols are those that are neither wall nor floor. `dialect` may be null.
[[nodiscard]] std::vector<Marks> propose_marks(const SymbolGrid& grid, const SymbolIds& free,
                                               const Dialect* dialect, const ReadOptions& options);

/// Completes `marks` with the stated positions. It tries both axis orders, counted from 0 and from
/// 1, and returns the results that put every end on floor.
[[nodiscard]] std::vector<Marks> propose_numbered_ends(const StatedNumbers& stated,
                                                       const Marks& marks, const BitRows& floor,
                                                       const ReadOptions& options);

}  // namespace hedgerow
