#pragma once

#include <string_view>

#include "model/compass.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {

[[nodiscard]] constexpr bool is_box_character(char32_t c) { return c >= 0x2500 && c <= 0x257F; }

/// A bit for each side that a character's lines reach: north 1, east 2, south 4, west 8.
[[nodiscard]] constexpr unsigned arms_of(char32_t c) {
  constexpr std::string_view box_arms =
      "AA55AA55AA556666CCCC33339999777777"
      "77DDDDDDDDEEEEEEEEBBBBBBBBFFFFFFFFFFFFFFFFAA55"
      "A5666CCC333999777DDDEEEBBBFFF6C9300081248124A5A5";
  static_assert(box_arms.size() == 128);
  if (is_box_character(c)) {
    const char digit = box_arms[c - 0x2500];
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
  }
  if (c == '-' || c == '_' || c == '=' || c == U'–' || c == U'—' || c == U'‾') return 10;
  if (c == '|' || c == U'¦') return 5;
  return c == '+' ? 15 : 0;
}

[[nodiscard]] constexpr bool has_arm(char32_t c, int side) {
  return ((arms_of(c) >> side) & 1U) != 0;
}
[[nodiscard]] constexpr bool is_horizontal(char32_t c) { return arms_of(c) == 10; }
[[nodiscard]] constexpr bool is_vertical(char32_t c) { return arms_of(c) == 5; }

/// Marks a post that no wall touches in box drawing, so that the pitch can still be seen.
inline constexpr char32_t lone_post = U'·';

/// What people draw a path with.
[[nodiscard]] inline bool is_trail(char32_t c) {
  return is_among(c, U".*·•∙o") || arrow_direction(c).has_value();
}

}  // namespace hedgerow
