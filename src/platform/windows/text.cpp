#include "platform/text.hpp"

#include <windows.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "base/text.hpp"

namespace hedgerow::platform {
namespace {

/// Windows describes only the characters that fit in one unit of UTF-16.
constexpr char32_t last_in_one_unit = 0xFFFF;
constexpr char32_t first_rare_ideograph = 0x20000;

bool has_type(char32_t c, DWORD kind, WORD type) {
  const auto unit = static_cast<wchar_t>(c);
  WORD found = 0;
  return c <= last_in_one_unit && ::GetStringTypeW(kind, &unit, 1, &found) && (found & type) != 0;
}

std::optional<UINT> code_page_named(const std::string& name) {
  static const std::map<std::string_view, UINT> pages{
      {"utf-8", CP_UTF8}, {"utf8", CP_UTF8}, {"ascii", 20127},    {"latin1", 28591},
      {"latin2", 28592},  {"koi8-r", 20866}, {"koi8-u", 21866},   {"shift_jis", 932},
      {"sjis", 932},      {"gbk", 936},      {"gb2312", 936},     {"gb18030", 54936},
      {"euc-kr", 949},    {"big5", 950},     {"macintosh", 10000}};
  if (pages.contains(name)) return pages.at(name);
  for (const auto& [prefix, first] :
       {std::pair<std::string_view, UINT>{"cp", 0}, {"windows-", 0}, {"iso-8859-", 28590}}) {
    const auto number = name.starts_with(prefix) ? to_whole(name.substr(prefix.size())) : 0;
    if (number > 0 && number < CP_UTF8 && ::IsValidCodePage(first + *number))
      return first + *number;
  }
  return std::nullopt;
}

struct Character {
  char32_t value;
  std::size_t bytes;
};

char32_t from_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

Character first_in_code_page(std::string_view bytes, UINT page) {
  for (std::size_t size = 1; size <= std::min<std::size_t>(bytes.size(), 4); ++size) {
    std::array<wchar_t, 2> units{};
    const int count = ::MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                            static_cast<int>(size), units.data(), 2);
    if (count > 0) return {count == 1 ? units[0] : from_surrogates(units[0], units[1]), size};
  }
  return {U'\uFFFD', 1};
}

/// Reads UTF-16 or UTF-32, which are not code pages.
Character first_in_wide_text(std::string_view bytes, std::size_t unit, bool is_big_endian) {
  const auto unit_at = [&](std::size_t at) {
    char32_t value = 0;
    for (std::size_t i = 0; i < unit; ++i)
      value =
          value << 8 | static_cast<unsigned char>(bytes[at + (is_big_endian ? i : unit - 1 - i)]);
    return value;
  };
  const char32_t first = unit_at(0);
  if (unit == 2 && bytes.size() >= 4 && IS_SURROGATE_PAIR(first, unit_at(2)))
    return {from_surrogates(first, unit_at(2)), 4};
  const bool is_valid = first <= 0x10FFFF && !IS_HIGH_SURROGATE(first) && !IS_LOW_SURROGATE(first);
  return {is_valid ? first : U'\uFFFD', unit};
}

}  // namespace

bool is_letter(char32_t c) {
  return has_type(c, CT_CTYPE1, C1_ALPHA) || (c >= first_rare_ideograph && c <= 0x3FFFF);
}

char32_t to_lower(char32_t c) {
  if (c > last_in_one_unit) return c;
  auto unit = static_cast<wchar_t>(c);
  ::CharLowerBuffW(&unit, 1);
  return unit;
}

/// Windows has no wcwidth(). These are the characters that Unicode calls East Asian wide.
int columns_of(char32_t c) {
  constexpr std::array<std::array<char32_t, 2>, 11> wide_ranges{{{0x1100, 0x115F},
                                                                 {0x23E9, 0x23EC},
                                                                 {0x2648, 0x2653},
                                                                 {0x2E80, 0xA4CF},
                                                                 {0xAC00, 0xD7A3},
                                                                 {0xF900, 0xFAFF},
                                                                 {0xFE30, 0xFE6F},
                                                                 {0xFF01, 0xFF60},
                                                                 {0x1F191, 0x1F19A},
                                                                 {0x1F300, 0x1FAFF},
                                                                 {0x20000, 0x3FFFF}}};
  constexpr std::u32string_view wide_symbols =
      U"⌚⌛⏰⏳◽◾☔☕♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕";
  if (has_type(c, CT_CTYPE3, C3_NONSPACING) || (c >= 0x200B && c <= 0x200F)) return 0;
  const auto holds = [&](const auto& range) { return c >= range[0] && c <= range[1]; };
  return std::ranges::any_of(wide_ranges, holds) || wide_symbols.find(c) != npos ? 2 : 1;
}

bool decode(std::string_view bytes, const Encoding& encoding,
            const std::function<void(std::u32string_view)>& take) {
  const std::size_t unit = encoding.code_unit_bytes();
  const auto page = code_page_named(encoding.name);
  const std::string byte_order = unit > 1 ? encoding.name.substr(6) : "none";
  if (!page && !byte_order.empty() && byte_order != "le" && byte_order != "be") return false;
  while (bytes.size() >= unit) {
    const Character next = page ? first_in_code_page(bytes, *page)
                                : first_in_wide_text(bytes, unit, byte_order == "be");
    take({&next.value, 1});
    bytes.remove_prefix(next.bytes);
  }
  return true;
}

}  // namespace hedgerow::platform
