#pragma once

// The lines of a text file, and positions in it.

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "hedgerow/error.hpp"

namespace hedgerow {

/// A line of a text file, or what is left of it after any quotes or prefix are removed.
struct Line {
  std::string_view text;
  std::size_t number = 0;  ///< The line number in the file, from 1.
  std::size_t column = 1;  ///< The column where `text` begins.

  /// Whether the line is not in the file, but was put between two groups of extracted lines.
  [[nodiscard]] bool is_break() const { return number == 0; }
  [[nodiscard]] bool is_blank() const {
    return text.find_first_not_of(" \t") == std::string_view::npos;
  }
};

[[nodiscard]] std::vector<Line> split_lines(std::string_view text);

/// Returns the line and the column of the byte at `offset`.
[[nodiscard]] TextPosition position_in(std::string_view text, std::size_t offset);

}  // namespace hedgerow
