#pragma once

// What characters conventionally mean in a maze.

#include <optional>
#include <string_view>

#include "encoding/unicode.hpp"

namespace hedgerow {

[[nodiscard]] constexpr bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

[[nodiscard]] constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr char32_t to_upper(char32_t c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }

/// Takes two columns of a terminal. Some pictures do so only with a selector, which is dropped in
/// decoding.
[[nodiscard]] inline bool is_wide(char32_t c) {
  constexpr char32_t first_emoji = 0x1F300;
  return c >= first_emoji || c == U'◼' || c == U'◻' || columns_of(c) == 2;
}

/// ReadAs::marks for the letters that Hedgerow writes.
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

/// The side that an arrow points to.
[[nodiscard]] std::optional<int> arrow_direction(char32_t c);

/// Whether the text has three letters in a row that are not all one letter. The maze's own
/// `letters` do not count.
[[nodiscard]] bool has_word(std::u32string_view text, std::u32string_view letters = {});

/// 'S' for a word such as "start" or "in", 'E' for one such as "exit", or else 0.
[[nodiscard]] char label_meaning(std::u32string_view word);

/// Turns "-->" and the like into one arrow, and a word such as "Exit" into its letter, keeping
/// every other column where it is.
void shorten_labels(std::u32string& text);

}  // namespace hedgerow
