#pragma once

// Helpers for writing JSON. It is streamed without a library, since a maze can have a billion
// passages.

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/block_writer.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Gives the separator before each item of a list: nothing the first time, and then a comma.
class Commas {
 public:
  std::string_view operator()() { return std::exchange(next_, ","); }

 private:
  std::string_view next_;
};

[[nodiscard]] std::string_view json_bool(bool value);
/// A whole number is written without an exponent, however large it is.
[[nodiscard]] std::string json_number(double value);

/// The unit of a puzzle's positions, and how to write them.
struct Units {
  explicit Units(const Puzzle& puzzle);

  /// Writes `[x, y]`, or the id of the cell if positions are not points.
  void write_json(Cell cell, BlockWriter& out) const;

  std::string_view name;      ///< "tiles", "cells" or "pixels"
  std::optional<Size> plane;  ///< The size of the board, if positions are points.
};

/// Writes the keys of `hedgerow solve --json` without the braces, so that a caller can add more.
void write_solution_keys(const Puzzle& puzzle, const Solution& solution, bool with_path,
                         BlockWriter& out);
/// Writes the keys of `hedgerow analyze --json`, also without the braces.
void write_analysis_keys(const Puzzle& puzzle, const Analysis& analysis, BlockWriter& out);
/// Returns the name that JSON output uses.
[[nodiscard]] std::string_view name_of(EndSource source);

}  // namespace hedgerow
