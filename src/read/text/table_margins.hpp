#pragma once

#include <string_view>
#include <vector>

#include "encoding/lines.hpp"

namespace hedgerow {

using Values = std::vector<std::string_view>;

struct TableRow {
  Values values;
  const Line* line;
  std::size_t cropped = 0;  ///< Fields left out on the left.
};

/// Drops the labels and the empty margins that a spreadsheet adds.
void crop_margins(std::vector<TableRow>& rows, bool are_weights);

}  // namespace hedgerow
