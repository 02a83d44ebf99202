#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

/// The fields of a line of CSV as they are written, quotes and all. The delimiter is a comma, a
/// semicolon or a tab. Empty if a quote never closes.
[[nodiscard]] std::vector<std::string_view> csv_fields(std::string_view line, char delimiter);

/// What a field holds.
[[nodiscard]] std::string csv_unquoted(std::string_view field);

}  // namespace hedgerow
