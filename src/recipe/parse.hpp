#pragma once

// Option values as people type them. Each error names the option and shows a value that works.

#include <cstdint>
#include <optional>
#include <string_view>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Digits alone, within 64 bits.
[[nodiscard]] std::optional<std::uint64_t> to_whole(std::string_view text);
/// Digits with an optional point, read the same in every locale.
[[nodiscard]] std::optional<double> to_decimal(std::string_view text);

[[nodiscard]] std::uint64_t parse_whole(std::string_view option, std::string_view text,
                                        std::uint64_t least = 0, std::uint64_t most = UINT64_MAX);
[[nodiscard]] double parse_decimal(std::string_view option, std::string_view text, double least,
                                   double most);
/// "WxH", or "N" for NxN.
[[nodiscard]] Size parse_size(std::string_view option, std::string_view text);

}  // namespace hedgerow
