#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <locale>
#include <sstream>

namespace hedgerow {
namespace {

struct Character {
  std::string_view bytes;
  bool is_safe;
};

/// Returns the first UTF-8 character of `text`, or its first byte if that is not valid UTF-8. It
/// uses std::codecvt because the core may depend only on the standard library.
Character first_character(std::string_view text) {
  using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  struct Decoder : Utf8 {};
  const auto* begin = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* end = begin;
  char32_t c = 0;
  char32_t* decoded = &c;
  std::mbstate_t state{};
  Decoder().in(state, begin, begin + text.size(), end, &c, &c + 1, decoded);
  if (decoded == &c) return {text.substr(0, 1), false};

  const bool is_control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  const bool is_surrogate = c >= 0xD800 && c < 0xE000;
  return {text.substr(0, end - begin), !is_control && !reorders_text && !is_surrogate};
}

}  // namespace

void append_part(std::string& text, std::string_view part) { text += part; }

void append_part(std::string& text, char part) { text += part; }

void append_part(std::string& text, Point point) { text += concat(point.x, ',', point.y); }

void append_part(std::string& text, Size size) { text += concat(size.width, 'x', size.height); }

void append_part(std::string& text, double number) {
  std::array<char, 32> digits{};
  text.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string with_decimals(double number, int decimals) {
  std::array<char, 400> digits;  // The largest double has 309 digits before the point.
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       std::chars_format::fixed, decimals)
                             .ptr};
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string safe;
  while (!text.empty()) {
    const auto [bytes, is_safe] = first_character(text);
    text.remove_prefix(bytes.size());
    if (is_safe) {
      safe += bytes;
      continue;
    }
    for (const unsigned char byte : bytes) safe += concat("\\x", hex[byte >> 4], hex[byte & 15]);
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr int max_characters = 40;
  std::size_t cut = 0;
  for (int taken = 0; taken < max_characters && cut < text.size(); ++taken)
    cut += first_character(text.substr(cut)).bytes.size();
  return concat('\'', printable(text.substr(0, cut)), cut < text.size() ? "...'" : "'");
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

bool is_in(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word, 1); at != npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t", at)) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(" \t", at), text.size());
    words.push_back(text.substr(at, end - at));
    at = end;
  }
  return words;
}

std::optional<std::uint64_t> to_whole(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<double> to_decimal(std::string_view text) {
  if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  // libc++ has no from_chars for doubles.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

}  // namespace hedgerow
