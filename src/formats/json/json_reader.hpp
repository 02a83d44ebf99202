#pragma once

// Reads JSON files. Callers of these functions do not need the definition of Document.

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/input.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {

/// Each row of Hedgerow's `jsonl` begins with this.
inline constexpr std::string_view own_row_opening = R"({"format": "hedgerow-maze", )";

/// Parses object `index` of a text, counted as in ReadOptions. Returns null if the text does not
/// begin like an object.
[[nodiscard]] std::shared_ptr<const Document> parse_if_object(std::string_view text,
                                                              std::size_t index);

/// Whether the input is in Hedgerow's own JSON format.
[[nodiscard]] bool is_maze_file(const Input& input);
[[nodiscard]] Reading read_maze_file(const Document& document);

/// Reads the recipe of a maze file, or a recipe object on its own. `index` is as in ReadOptions.
[[nodiscard]] Recipe read_recipe(std::string_view text, std::size_t index);

/// Writes each matrix in an object as a list of rows, below a line with the values that could name
/// its ends. Throws if the object has no matrix.
[[nodiscard]] std::string matrices_as_text(const Document& document);
/// Whether the file has several objects, in which case `index` was used to choose this one.
[[nodiscard]] bool is_one_of_many(const Document& document);

/// Reads row `options.index` of Hedgerow's own `jsonl` without holding the other rows. Returns
/// nothing if the file must be read whole, and throws if it has no such row.
[[nodiscard]] std::optional<Reading> read_jsonl_row(LineReader& lines, const ReadOptions& options);

}  // namespace hedgerow
