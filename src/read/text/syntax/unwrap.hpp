#pragma once

// Takes rows out of the source code, JSON or Markdown around them.

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "encoding/lines.hpp"

namespace hedgerow {

inline constexpr std::size_t max_nesting = 64;

/// Lines that were extracted from a file's lines. It owns the text that they point into.
class Unwrapped {
 public:
  void add(std::string text, std::size_t number, std::size_t column) {
    lines_.push_back({storage_.emplace_back(std::move(text)), number, column});
  }
  /// Adds a line that is not a row, so that the rows before and after it are separate candidates.
  /// It has text because a blank line may lie within a maze.
  void add_break() {
    if (!lines_.empty() && !lines_.back().is_break()) lines_.push_back({"interruption", 0});
  }
  [[nodiscard]] std::span<const Line> lines() const { return lines_; }

 private:
  std::deque<std::string> storage_;
  std::vector<Line> lines_;
};

/// Returns the inside of each innermost pair of brackets, as in `[[1, 0], [0, 1]]` or `[1 0; 0 1]`.
/// Throws if the brackets nest too deeply, or if a list of rows is cut off.
[[nodiscard]] Unwrapped bracketed_rows(std::string_view text);

/// Returns the inside of each string literal.
[[nodiscard]] Unwrapped quoted_rows(std::span<const Line> lines);

/// Removes the quotes around multi-line strings, and line prefixes such as "> " and "// ".
void peel_lines(std::vector<Line>& lines);

/// Removes the margin of each group of lines that are numbered from 0 or 1.
[[nodiscard]] std::vector<Line> without_row_numbers(std::span<const Line> lines);

}  // namespace hedgerow
