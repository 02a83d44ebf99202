#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hedgerow {

/// Digits alone, within 64 bits.
[[nodiscard]] std::optional<std::uint64_t> to_whole(std::string_view text);

/// Digits with an optional sign, point and exponent, read the same in every locale.
[[nodiscard]] std::optional<double> to_decimal(std::string_view text);

}  // namespace hedgerow
