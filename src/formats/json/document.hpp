#pragma once

// A parsed JSON file, and checked access to its values. Only the JSON readers include this, because
// nlohmann's header is slow to compile.

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

using Json = nlohmann::json;

struct Document {
  Json root;
  /// The numbers under the top-level key "passages". In the tree they would take 15 times as much
  /// memory.
  std::vector<Cell> passage_ends;
  bool is_one_of_many = false;
};

/// Parses one object of a text. `index` counts from 1, and 0 means that there must be only one
/// object. An error gives its position in the text.
[[nodiscard]] Document parse_document(std::string_view text, std::size_t index);

/// Returns a member, and throws if it is missing.
[[nodiscard]] const Json& member(const Json& object, const char* key);
/// Returns a member that must be a list. A missing member gives an empty list.
[[nodiscard]] const Json& list_member(const Json& object, const char* key);
/// Returns a value that must be a whole number below `limit`. `key` is used in the error message.
[[nodiscard]] std::uint32_t whole_below(const Json& value, std::uint64_t limit,
                                        std::string_view key);
/// Returns a string without its quotes, and any other value as JSON.
[[nodiscard]] std::string as_text(const Json& value);

[[nodiscard]] bool is_maze_file(const Json& root);

// These three are for JSON from other programs.

/// Returns the width that an object gives for its maze, or 0.
[[nodiscard]] std::size_t stated_width(const Json& object);
/// Whether a member of `parent` begins like a matrix of plain values.
[[nodiscard]] bool is_matrix(const Json& value, const Json& parent);
/// Returns the members that could give the ends, as one line of names and numbers.
[[nodiscard]] std::string named_numbers_in(const Json& parent);

}  // namespace hedgerow
