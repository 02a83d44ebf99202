#pragma once

// Takes rows out of the source code, JSON or Markdown around them.

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "encoding/lines.hpp"

namespace hedgerow {

inline constexpr std::size_t max_nesting = 64;

/// Lines that were made from a file's lines, with the text that they point into.
class Unwrapped {
 public:
  void add(std::string text, std::size_t number, std::size_t column) {
    lines_.push_back({storage_.emplace_back(std::move(text)), number, column});
  }
  /// Keeps what comes before apart from what comes after.
  void add_break() {
    if (!lines_.empty() && lines_.back().number != 0) lines_.push_back({"interruption", 0});
  }
  [[nodiscard]] std::span<const Line> lines() const { return lines_; }

 private:
  std::deque<std::string> storage_;
  std::vector<Line> lines_;
};

/// What is inside each innermost pair of brackets, as in `[[1, 0], [0, 1]]` or `[1 0; 0 1]`.
/// Throws if brackets nest too deep, or a list of rows is cut off.
[[nodiscard]] Unwrapped bracketed_rows(std::string_view text);

/// What is inside each string literal.
[[nodiscard]] Unwrapped quoted_rows(std::span<const Line> lines);

/// Takes off the ends of multi-line strings, and prefixes such as "> " and "// ".
void peel_lines(std::vector<Line>& lines);

}  // namespace hedgerow
