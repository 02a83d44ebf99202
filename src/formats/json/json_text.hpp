#pragma once

// Writing JSON. It is streamed by hand, since a maze can have a billion passages.

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/sheet.hpp"
#include "hedgerow/analyze.hpp"

namespace hedgerow {

/// A JSON string, in quotes.
[[nodiscard]] std::string json_string(std::string_view text);

/// Writes the commas of a list.
class Commas {
 public:
  std::string_view operator()() { return std::exchange(next_, ","); }

 private:
  std::string_view next_;
};

/// How a board's positions are counted and spelt.
struct Units {
  explicit Units(const Puzzle& puzzle);

  /// `[x, y]`, or a cell's id.
  void write_json(Cell cell, BlockWriter& out) const;
  /// "3,4", or "cell 17".
  [[nodiscard]] std::string text(Cell cell) const;

  std::string_view name;      ///< "tiles", "cells" or "pixels"
  std::optional<Size> plane;  ///< Present where positions are points.
};

/// The keys of `hedgerow solve --json`, without the braces, so that a caller can add more.
void write_solution_keys(const Puzzle& puzzle, const Solution& solution, bool with_path,
                         BlockWriter& out);
/// The keys of `hedgerow analyze --json`, likewise.
void write_analysis_keys(const Puzzle& puzzle, const Analysis& analysis, BlockWriter& out);
/// The `read_as` key and its object.
void write_read_as(const ReadAs& as, BlockWriter& out);

/// Hedgerow's own file. With a solution, that is stored too.
void write_json(const Puzzle& puzzle, const Solution* solution, BlockWriter& out);
/// The same on one line, with its solution and analysis.
void write_jsonl(const Puzzle& puzzle, const Solution* solution, BlockWriter& out);
/// NetworkX's node-link form.
void write_graph(const Puzzle& puzzle, const Solution* solution, BlockWriter& out);

}  // namespace hedgerow
