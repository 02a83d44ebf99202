#pragma once

// Large files in their plainest forms, read a row at a time without holding their text. Each gives
// nothing as soon as it meets anything that needs the general reader, and otherwise what that
// would. `size_hint` is the number of bytes, or 0.

#include <optional>

#include "hedgerow/io.hpp"
#include "read/text/line_feed.hpp"

namespace hedgerow {

/// Hedgerow's own `text` and `spaced`.
[[nodiscard]] std::optional<Reading> read_own_text(LineReader& feed, std::uint64_t size_hint);

/// Whether a file that begins so is for read_two_symbols(), and not for read_own_text().
[[nodiscard]] bool has_other_symbols(std::string_view opening);
/// Rows of two one-byte symbols and a few marks, packed or with one delimiter.
[[nodiscard]] std::optional<Reading> read_two_symbols(LineReader& feed, std::uint64_t size_hint,
                                                      const ReadOptions& options);

/// Row `options.index` of Hedgerow's own `jsonl`. Throws if there is none.
[[nodiscard]] std::optional<Reading> read_jsonl_row(LineReader& feed, const ReadOptions& options);

}  // namespace hedgerow
