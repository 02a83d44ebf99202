#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "hedgerow/error.hpp"

namespace hedgerow {

/// A line, or the part of one that is left when its wrapping is gone.
struct Line {
  std::string_view text;
  std::size_t number = 0;  ///< In the file, from 1.
  std::size_t column = 1;  ///< Where `text` begins.

  [[nodiscard]] bool is_blank() const {
    return text.find_first_not_of(" \t") == std::string_view::npos;
  }
};

[[nodiscard]] std::vector<Line> split_lines(std::string_view text);

/// The line and the column of a byte.
[[nodiscard]] TextPosition position_in(std::string_view text, std::size_t offset);

}  // namespace hedgerow
