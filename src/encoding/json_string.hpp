#pragma once

// Escapes and unescapes JSON strings.

#include <optional>
#include <string>
#include <string_view>

namespace hedgerow {

/// Returns the text as a JSON string, with its quotes.
[[nodiscard]] std::string json_string(std::string_view text);

/// Decodes the text between a JSON string's quotes. Returns nothing if it is malformed.
[[nodiscard]] std::optional<std::string> json_unescaped(std::string_view inside);

}  // namespace hedgerow
