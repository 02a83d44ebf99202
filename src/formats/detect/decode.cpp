#include "formats/detect/decode.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "model/errors.hpp"
#include "model/utf8.hpp"

namespace hedgerow {
namespace {

/// Gathers clean text.
class Cleaner {
 public:
  explicit Cleaner(std::size_t expected) { text_.reserve(expected); }

  void add(char32_t c) {
    if (in_escape_) {
      in_escape_ = c == '[' || (c >= '0' && c <= '?');
    } else if (c == '\r') {
      ++returns_;
    } else {
      // Any number of returns before a line feed is one line end; alone, each is one.
      text_.append(c == '\n' ? 0 : returns_, '\n');
      returns_ = 0;
      add_printed(c);
    }
  }

  std::string finish() && { return std::move(text_); }

 private:
  void add_printed(char32_t c) {
    const bool invisible = c == 0xFEFF || (c >= 0xFE00 && c <= 0xFE0F) ||
                           (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0x1A || c == '\f';
    if (c == 0x1B) {
      in_escape_ = true;
    } else if (c == 0) {
      throw input_error({}, "this is not text, nor a format that Hedgerow knows; ",
                        "`hedgerow list` shows the formats");
    } else if (c == 0xA0 || c == 0x202F || c == 0x3000 || (c >= 0x2000 && c <= 0x200A)) {
      text_ += ' ';
    } else if (c >= 0xFF01 && c <= 0xFF5E) {
      text_ += static_cast<char>(c - 0xFEE0);  // The full-width forms of ASCII.
    } else if (c == 0x85 || c == 0x2028) {
      text_ += '\n';
    } else if (!invisible) {
      append_utf8(text_, c);
    }
  }

  std::string text_;
  std::size_t returns_ = 0;
  bool in_escape_ = false;
};

struct WideEncoding {
  std::size_t unit;
  bool big_endian;
};

std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {{4, false}};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {{4, true}};
  if (bytes.starts_with("\xFF\xFE")) return {{2, false}};
  if (bytes.starts_with("\xFE\xFF")) return {{2, true}};
  // With no mark, the zero halves of spaces and line ends give UTF-16 away.
  std::array<std::size_t, 2> zeros{};
  const std::string_view sample = bytes.substr(0, 4096);
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == 0 ? 1 : 0;
  if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 8 <= sample.size())
    return std::nullopt;
  if (std::min(zeros[0], zeros[1]) * 2 > std::max(zeros[0], zeros[1])) return std::nullopt;
  return {{2, zeros[0] > zeros[1]}};
}

void decode_wide(std::string_view bytes, WideEncoding encoding, Cleaner& cleaner) {
  char32_t high = 0;
  for (std::size_t at = 0; at + encoding.unit <= bytes.size(); at += encoding.unit) {
    char32_t c = 0;
    for (std::size_t i = 0; i < encoding.unit; ++i) {
      const std::size_t byte = encoding.big_endian ? i : encoding.unit - 1 - i;
      c = (c << 8) | static_cast<unsigned char>(bytes[at + byte]);
    }
    if (c >= 0xD800 && c < 0xDC00) {
      high = c;
      continue;
    }
    if (c >= 0xDC00 && c < 0xE000) {
      c = high == 0 ? 0xFFFD : 0x10000 + ((high - 0xD800) << 10) + (c - 0xDC00);
    }
    high = 0;
    cleaner.add(c > 0x10FFFF ? 0xFFFD : c);
  }
}

/// The DOS code page where its blocks and lines outnumber other high bytes, or else Windows-1252.
void decode_code_page(std::string_view bytes, Cleaner& cleaner) {
  constexpr std::u32string_view dos_drawing = U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";
  constexpr std::u32string_view windows_extras = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  const auto draws = [](unsigned char b) { return b >= 0xB0 && b < 0xE0 && b != 0xB7; };
  const bool dos = 2 * std::ranges::count_if(bytes, draws) >
                   std::ranges::count_if(bytes, [](unsigned char b) { return b >= 0x80; });
  for (const unsigned char b : bytes) {
    if (dos && b >= 0xB0 && b < 0xE0) {
      cleaner.add(dos_drawing[b - 0xB0]);
    } else if (dos && b >= 0xF9) {
      cleaner.add(std::u32string_view(U"∙·√ⁿ²■ ")[b - 0xF9]);
    } else {
      cleaner.add(b >= 0x80 && b < 0xA0 ? windows_extras[b - 0x80] : b);
    }
  }
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    if (next_code_point(bytes, at) == broken_utf8) return false;
  }
  return true;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  Cleaner cleaner(bytes.size());
  if (const auto encoding = wide_encoding(bytes)) {
    decode_wide(bytes, *encoding, cleaner);
  } else if (is_utf8(bytes)) {
    for (std::size_t at = 0; at < bytes.size();) cleaner.add(next_code_point(bytes, at));
  } else {
    decode_code_page(bytes, cleaner);
  }
  return std::move(cleaner).finish();
}

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    lines.push_back({text.substr(at, end - at), lines.size() + 1});
    at = end + 1;
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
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

}  // namespace hedgerow
