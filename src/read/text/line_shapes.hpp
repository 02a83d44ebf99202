#pragma once

// What lines show by their lengths alone, before the maze's alphabet is known.

#include <span>
#include <vector>

#include "encoding/lines.hpp"

namespace hedgerow {

/// For each line, whether it is one of several of one length that are mostly two symbols. Such a
/// line is a row even if its letters look like a word, as "SFFH" does.
[[nodiscard]] std::vector<bool> lines_in_blocks(std::span<const Line> lines);

/// Whether a line is a size or a position, and no row. `rows_are_digits` if the rows are numbers
/// too, with nothing between them.
[[nodiscard]] bool is_header_line(std::span<const Line> lines, std::size_t at,
                                  bool rows_are_digits);

}  // namespace hedgerow
