#pragma once

// Decodes a text file in any encoding into clean UTF-8.

#include <cstdint>
#include <string>
#include <string_view>

#include "hedgerow/error.hpp"

namespace hedgerow {

/// Prose keeps its unusual spaces and invisible characters, because emoji and some scripts need
/// them.
enum class TextKind : std::uint8_t { maze, prose };

/// In decoded text, this takes the place of bytes that could not be decoded.
inline constexpr std::string_view replacement_character = "\uFFFD";

/// Returns a text file as UTF-8 with '\n' line ends. Unusual spaces become plain ones, and
/// invisible characters and colour codes are removed. A byte order mark decides the encoding;
/// without one it is `encoding`, or UTF-8 if that is empty. Throws if the bytes are not text at
/// all.
[[nodiscard]] std::string decode_text(std::string_view bytes, std::string_view encoding = {},
                                      TextKind kind = TextKind::maze);

/// Whether decode_text() would return the same bytes if no encoding is named.
[[nodiscard]] bool is_plain_ascii(std::string_view bytes);

/// Whether the user can name the encoding of this kind of file.
enum class EncodingOption : std::uint8_t { offered, not_offered };

/// Returns the error for bytes that could not be decoded.
[[nodiscard]] Error decoding_error(TextPosition where,
                                   EncodingOption option = EncodingOption::offered);

/// Throws decoding_error() with the line number if decoded text has a replacement character.
void require_decoded(std::string_view text, EncodingOption option = EncodingOption::offered);

/// Like require_decoded(), but for a stored maze or recipe. There a label may really be the
/// replacement character, so it is accepted if the original bytes have it too.
void require_decoded_json(std::string_view bytes, std::string_view text,
                          EncodingOption option = EncodingOption::offered);

}  // namespace hedgerow
