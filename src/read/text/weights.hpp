#pragma once

// A matrix whose numbers are what it costs to enter each tile.

#include <optional>
#include <string>
#include <string_view>

#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

class Weights {
 public:
  /// `walls` are values, with commas between, that are wall as 0 and infinity are.
  explicit Weights(std::string_view walls);

  /// Keeps a value's cost, and returns the symbol that stands for it: `#` or `.`, or any other
  /// character as it is. Nothing for a number that is no cost.
  [[nodiscard]] std::optional<std::string_view> take(Cell tile, std::string_view value);
  [[nodiscard]] const Costs& costs() const { return costs_; }

 private:
  std::string walls_;
  Costs costs_;
};

/// As any common language writes it.
[[nodiscard]] bool is_infinity(std::string_view text);

[[nodiscard]] Error not_a_weight(std::string_view value, Point tile, TextPosition where);

}  // namespace hedgerow
