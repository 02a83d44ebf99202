#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

inline constexpr auto npos = std::string_view::npos;

void append_part(std::string& text, std::string_view part);
void append_part(std::string& text, char part);
/// "3,4"
void append_part(std::string& text, Point point);
/// "3x4"
void append_part(std::string& text, Size size);
/// The fewest digits that read back as the same number, whatever the locale.
void append_part(std::string& text, double number);

template <class Integer>
  requires std::is_integral_v<Integer>
void append_part(std::string& text, Integer number) {
  text += std::to_string(number);
}

/// Joins words and numbers. The core keeps to the standard library, and g++ 12 has no <format>.
template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

/// Rounded, and with that many digits after the point.
[[nodiscard]] std::string with_decimals(double number, int decimals);

/// "1 wall", "2 walls"
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Someone else's text with control characters and broken UTF-8 spelt out, safe for a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The same in quotes, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Changes only the letters A to Z, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The parts between spaces and tabs.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);

}  // namespace hedgerow
