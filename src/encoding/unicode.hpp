#pragma once

// Unicode helpers. They use utfcpp for UTF-8, and the system for a character's class and width.

#include <string>
#include <string_view>

namespace hedgerow {

/// Invalid UTF-8 becomes U+FFFD.
[[nodiscard]] std::u32string to_code_points(std::string_view text);

void append_utf8(std::string& text, char32_t c);
[[nodiscard]] std::string to_utf8(char32_t c);

/// Replaces U+FFFF and the other noncharacters with U+FFFD, because XML and PDF cannot hold them.
[[nodiscard]] std::string without_noncharacters(std::string_view text);

/// Whether the character is a letter in any script.
[[nodiscard]] bool is_letter(char32_t c);

/// Returns the text with the letters of every script in lower case.
[[nodiscard]] std::string fold_case(std::string_view text);
/// Whether the text begins with a non-ASCII character and has no comma and no letter.
[[nodiscard]] bool is_emoji(std::string_view text);

/// Returns how many columns a character takes in a terminal: 0, 1 or 2.
[[nodiscard]] int columns_of(char32_t c);

}  // namespace hedgerow
