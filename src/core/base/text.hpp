#pragma once

// Building text, and reading words and numbers from it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

inline constexpr auto npos = std::string_view::npos;

void append_part(std::string& text, std::string_view part);
void append_part(std::string& text, char part);
/// Appends "3,4".
void append_part(std::string& text, Point point);
/// Appends "3x4".
void append_part(std::string& text, Size size);
/// Appends the fewest digits that read back as the same number, in every locale.
void append_part(std::string& text, double number);

template <class Integer>
  requires std::is_integral_v<Integer>
void append_part(std::string& text, Integer number) {
  text += std::to_string(number);
}

/// Joins words and numbers. The core uses only the standard library, and g++ 12 has no <format>.
template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

/// Rounds a number and writes it with `decimals` digits after the point.
[[nodiscard]] std::string with_decimals(double number, int decimals);

/// Returns a count with its noun, as in "1 wall" or "2 walls".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Makes untrusted text safe for a terminal. Control characters and invalid UTF-8 become escapes.
[[nodiscard]] std::string printable(std::string_view text);

/// Returns printable(text) in quotes. A long text is shortened.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Changes only the letters A to Z, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Whether a word is in a list, in which each word has a space on both sides.
[[nodiscard]] bool is_in(std::string_view word, std::string_view list);

/// Splits a text at spaces and tabs.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);

/// Parses a number that has only digits and fits in 64 bits.
[[nodiscard]] std::optional<std::uint64_t> to_whole(std::string_view text);

/// Parses digits with an optional sign, point and exponent, the same way in every locale.
[[nodiscard]] std::optional<double> to_decimal(std::string_view text);

}  // namespace hedgerow
