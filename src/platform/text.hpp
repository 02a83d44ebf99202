#pragma once

// What the system knows about characters and encodings. None of it depends on the user's locale.

#include <functional>
#include <string>
#include <string_view>

namespace hedgerow::platform {

[[nodiscard]] bool is_letter(char32_t c);
[[nodiscard]] char32_t to_lower(char32_t c);
/// Returns how many columns a character takes in a terminal: 0, 1 or 2.
[[nodiscard]] int columns_of(char32_t c);

struct Encoding {
  std::string name;  ///< In lower case, as iconv spells it.

  [[nodiscard]] std::size_t code_unit_bytes() const {
    return name.starts_with("utf-32") ? 4 : name.starts_with("utf-16") ? 2 : 1;
  }
};

/// Passes the characters of a text to `take`, a few at a time. An invalid code unit becomes U+FFFD.
/// Returns false if the encoding is unknown.
[[nodiscard]] bool decode(std::string_view bytes, const Encoding& encoding,
                          const std::function<void(std::u32string_view)>& take);

}  // namespace hedgerow::platform
