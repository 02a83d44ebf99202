#pragma once

#include <string>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"
#include "read/text/stated_numbers.hpp"

namespace hedgerow {

struct TileRow {
  std::u32string text;
  const Line* line;
};

/// Cuts rows of characters into tiles, and reads those. `main` is the symbol in most rows.
[[nodiscard]] Reading read_tile_rows(std::vector<TileRow> rows, char32_t main,
                                     const ReadOptions& options, const Surroundings& around);

}  // namespace hedgerow
