#pragma once

// What characters conventionally mean in a maze.

#include <cstdint>
#include <optional>
#include <string_view>

#include "encoding/unicode.hpp"

namespace hedgerow {

[[nodiscard]] constexpr bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

[[nodiscard]] constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr char32_t to_upper(char32_t c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }

/// Whether the character takes two columns of a terminal. Some emoji do so only with a variation
/// selector, which decoding has removed.
[[nodiscard]] inline bool is_wide(char32_t c) {
  constexpr char32_t first_emoji = 0x1F300;
  return c >= first_emoji || c == U'◼' || c == U'◻' || columns_of(c) == 2;
}

/// The value of ReadAs::marks for the letters that Hedgerow writes.
inline constexpr std::string_view own_marks = "S and E";

[[nodiscard]] constexpr bool is_usual_wall(char32_t c) {
  return is_among(c, U"#%@*Xx█▓▒■▉▇▮◼◾⬛⚫🧱🟫🔲🌲🌳🌵🪨");
}

[[nodiscard]] constexpr bool is_usual_floor(char32_t c) {
  return is_among(c, U" .-_Oo0·∙•░□◻◽⬜⚪🔳▫");
}

[[nodiscard]] constexpr bool is_mark_letter(char32_t c) {
  return is_among(to_upper(c), U"SEGFTABP");
}

/// Whether a rectangle of this area is far larger than the text in it. Padding such ragged rows
/// would take much more memory than the file does.
[[nodiscard]] constexpr bool is_mostly_padding(std::uint64_t area, std::uint64_t characters) {
  constexpr std::uint64_t max_area_per_character = 16;
  constexpr std::uint64_t free_area = 1'000'000;
  return area > max_area_per_character * characters + free_area;
}

/// Returns the side that an arrow points to, or nothing for any other character.
[[nodiscard]] std::optional<int> arrow_direction(char32_t c);

/// Whether the text has three letters in a row that are not all the same. The maze's own `letters`
/// do not count.
[[nodiscard]] bool has_word(std::u32string_view text, std::u32string_view letters = {});

/// Turns an arrow such as "-->" into its head, and a word such as "Exit" into its letter. No other
/// column moves.
void shorten_labels(std::u32string& text);

}  // namespace hedgerow
