#include "model/errors.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "model/utf8.hpp"

namespace hedgerow {
namespace {

std::string describe(const std::string& message, TextPosition position, const std::string& file) {
  std::string text = file.empty() ? "" : printable(file) + ": ";
  if (position.line != 0) {
    text += concat("line ", position.line);
    if (position.column != 0) text += concat(", column ", position.column);
    text += ": ";
  }
  return text + printable(message);
}

bool steers_a_terminal(char32_t c) {
  const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders_text;
}

}  // namespace

Error::Error(Kind kind, const std::string& message, TextPosition position, const std::string& file)
    : std::runtime_error(describe(message, position, file)),
      kind_(kind),
      position_(position),
      message_length_(printable(message).size()) {}

Error Error::in_file(const std::string& file) const {
  const std::string whole = what();
  return {kind_, whole.substr(whole.size() - message_length_), position_, file};
}

void append_part(std::string& text, Point point) { text += concat(point.x, ',', point.y); }

void append_part(std::string& text, Size size) { text += concat(size.width, 'x', size.height); }

void append_part(std::string& text, double number) {
  std::array<char, 32> digits{};
  text.append(digits.data(),
              std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t from = at;
    const char32_t c = next_code_point(text, at);
    const std::string_view bytes = text.substr(from, at - from);
    if (c != broken_utf8 && !steers_a_terminal(c)) {
      safe += bytes;
      continue;
    }
    for (const unsigned char byte : bytes) safe += concat("\\x", hex[byte >> 4], hex[byte & 15]);
  }
  return safe;
}

void check_plain_text(std::string_view role, std::string_view text, std::size_t most_bytes) {
  std::string one_line(text);
  std::ranges::replace(one_line, '\n', ' ');
  if (printable(one_line) == one_line && text.size() <= most_bytes) return;
  throw usage_error(role, ' ', quote(text), " must be plain UTF-8 text of up to ", most_bytes,
                    " bytes; retype it");
}

std::string quote(std::string_view text) {
  constexpr int longest = 40;
  std::size_t cut = 0;
  for (int taken = 0; taken < longest && cut < text.size(); ++taken) next_code_point(text, cut);
  return concat('\'', printable(text.substr(0, cut)), cut < text.size() ? "...'" : "'");
}

}  // namespace hedgerow
