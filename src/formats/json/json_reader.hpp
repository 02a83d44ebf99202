#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Reads the rows of a list that was found inside a JSON object.
using ListReader = std::function<Reading(std::string_view list, const ReadOptions& options)>;

/// Reads a file that is one JSON object or a line of them: Hedgerow's own, a Tiled map, or an
/// object with one matrix in it. Nothing if the text does not begin like an object.
[[nodiscard]] std::optional<Reading> read_json(std::string_view text, const ReadOptions& options,
                                               const ListReader& read_list);

/// The recipe of a maze file, or a recipe object on its own. `index` is as in ReadOptions.
[[nodiscard]] Recipe read_recipe(std::string_view text, std::size_t index);

}  // namespace hedgerow
