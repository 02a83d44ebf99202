#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hedgerow {

/// A JSON string, in quotes.
[[nodiscard]] std::string json_string(std::string_view text);

/// What the inside of a JSON string stands for. Nothing if it is malformed.
[[nodiscard]] std::optional<std::string> json_unescaped(std::string_view inside);

}  // namespace hedgerow
