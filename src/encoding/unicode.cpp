#include "encoding/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "platform/text.hpp"

namespace hedgerow {
namespace {

constexpr char32_t first_beyond_ascii = 0x80;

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
  return platform::is_letter(c);
}

std::string fold_case(std::string_view text) {
  std::string folded;
  for (const char32_t c : to_code_points(lower_case(text)))
    append_utf8(folded, c < first_beyond_ascii ? c : platform::to_lower(c));
  return folded;
}

bool is_emoji(std::string_view text) {
  const std::u32string all = to_code_points(text);
  const auto is_text = [](char32_t c) { return c == ',' || is_letter(c); };
  return !all.empty() && all.front() > 0x7F && std::ranges::none_of(all, is_text);
}

int columns_of(char32_t c) { return c < first_beyond_ascii ? 1 : platform::columns_of(c); }

}  // namespace hedgerow
