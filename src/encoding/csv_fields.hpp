#pragma once

// Splits a line of CSV into fields.

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

/// Returns the fields of a line of CSV as they are written, including their quotes. The delimiter
/// is a comma, a semicolon or a tab. Returns no fields if a quote is never closed.
[[nodiscard]] std::vector<std::string_view> csv_fields(std::string_view line, char delimiter);

/// Returns the value of a field, without its quotes and escapes.
[[nodiscard]] std::string csv_unquoted(std::string_view field);

}  // namespace hedgerow
