#include "encoding/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <iterator>

#include "base/errors.hpp"

namespace hedgerow {
namespace {

constexpr char32_t first_beyond_ascii = 0x80;

/// A file must read the same whatever the user's own locale is.
locale_t unicode_locale() {
  static const auto locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (locale != nullptr) return locale;
  throw input_error({}, Code::cannot_read,
                    "text beyond ASCII needs the system's C.UTF-8 locale; install it");
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
  if (!utf8::is_valid(text)) return to_code_points(utf8::replace_invalid(text));
  std::u32string points(text.size(), 0);
  points.erase(utf8::unchecked::utf8to32(text.begin(), text.end(), points.begin()), points.end());
  return points;
}

void append_utf8(std::string& text, char32_t c) { utf8::append(c, std::back_inserter(text)); }

std::string to_utf8(char32_t c) {
  std::string text;
  append_utf8(text, c);
  return text;
}

std::string without_noncharacters(std::string_view text) {
  std::string kept;
  for (const char32_t c : to_code_points(text)) {
    const bool is_noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
    append_utf8(kept, is_noncharacter ? U'\uFFFD' : c);
  }
  return kept;
}

bool is_letter(char32_t c) {
  // Most mazes are ASCII, and this saves loading a locale for them.
  if (c < first_beyond_ascii) return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  return iswalpha_l(static_cast<wint_t>(c), unicode_locale()) != 0;
}

std::string fold_case(std::string_view text) {
  std::string folded;
  for (const char32_t c : to_code_points(lower_case(text))) {
    const bool is_ascii = c < first_beyond_ascii;
    append_utf8(folded, is_ascii ? c : towlower_l(static_cast<wint_t>(c), unicode_locale()));
  }
  return folded;
}

bool is_emoji(std::string_view text) {
  const std::u32string all = to_code_points(text);
  const auto is_text = [](char32_t c) { return c == ',' || is_letter(c); };
  return !all.empty() && all.front() > 0x7F && std::ranges::none_of(all, is_text);
}

int columns_of(char32_t c) {
  if (c < first_beyond_ascii) return 1;
  const auto before = uselocale(unicode_locale());
  const int columns = wcwidth(static_cast<wchar_t>(c));
  uselocale(before);
  return std::max(columns, 0);
}

}  // namespace hedgerow
