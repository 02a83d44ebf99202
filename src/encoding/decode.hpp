#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hedgerow/error.hpp"

namespace hedgerow {

/// Prose keeps its odd spaces and invisible characters, which join emoji and shape scripts.
enum class TextKind : std::uint8_t { maze, prose };

/// Stands in decoded text for bytes that did not decode.
inline constexpr std::string_view replacement_character = "\uFFFD";

/// Returns a text file as UTF-8 with '\n' line ends, odd spaces made plain, and invisible
/// characters and colour codes gone. The file's encoding is what its byte order mark says, or else
/// `encoding`, or else UTF-8. Throws if the bytes are not text at all.
[[nodiscard]] std::string decode_text(std::string_view bytes, std::string_view encoding = {},
                                      TextKind kind = TextKind::maze);

/// Whether decode_text() would give the same bytes back, with no encoding named.
[[nodiscard]] bool is_plain_ascii(std::string_view bytes);

/// Whether the user can name the encoding of this kind of file.
enum class EncodingOption : std::uint8_t { offered, not_offered };

/// The error for bytes that did not decode, in a place where they matter.
[[nodiscard]] Error decoding_error(TextPosition where,
                                   EncodingOption option = EncodingOption::offered);

/// Throws that error, with the line, if decoded text has a replacement character.
void require_decoded(std::string_view text, EncodingOption option = EncodingOption::offered);

/// The same for a stored maze or recipe, where a label may be the replacement character itself.
void require_decoded_json(std::string_view bytes, std::string_view text,
                          EncodingOption option = EncodingOption::offered);

}  // namespace hedgerow
