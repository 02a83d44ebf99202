#pragma once

#include <string>
#include <vector>

#include "formats/detect/decode.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

struct TileRow {
  std::u32string text;
  const Line* line;
};

/// Cuts rows of characters into tiles, and reads those. `main` is the symbol in most rows.
[[nodiscard]] Reading read_tile_rows(std::vector<TileRow> rows, char32_t main,
                                     const ReadOptions& options);

}  // namespace hedgerow
