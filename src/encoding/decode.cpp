#include "encoding/decode.hpp"

#include "base/errors.hpp"
#include "encoding/lines.hpp"
#include "encoding/unicode.hpp"
#include "platform/text.hpp"

namespace hedgerow {
namespace {

using namespace std::string_view_literals;

/// Collects decoded characters as UTF-8, and normalises or drops the unusual ones.
class Cleaner {
 public:
  Cleaner(std::size_t expected, bool is_prose) : is_prose_(is_prose) { text_.reserve(expected); }

  void add(char32_t c) {
    if (in_escape_) {
      in_escape_ = c == '[' || (c >= '0' && c <= '?');
    } else if (c == '\r') {
      ++returns_;
    } else {
      // Carriage returns before a line feed are part of one line end. Otherwise each one ends a
      // line.
      if (returns_ > 0 && c != '\n') text_.append(returns_, '\n');
      returns_ = 0;
      c >= ' ' && c <= '~' ? text_.push_back(static_cast<char>(c)) : add_unusual(c);
    }
  }

  std::string finish() && { return std::move(text_); }

 private:
  void add_unusual(char32_t c) {
    const bool invisible = c == 0xFEFF || (c >= 0xFE00 && c <= 0xFE0F) ||
                           (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0x1A || c == '\f';
    if (is_prose_ && c >= 0xA0 && c != 0xFEFF) return append_utf8(text_, c);
    if (c == 0x1B) {
      in_escape_ = true;
    } else if (c == 0) {
      const Message advice(". If it is text, save it as UTF-8, or give its encoding, as in ",
                           Setting{"encoding", "utf-16le"});
      throw input_error({}, Code::no_maze, "this is not text, nor a format that Hedgerow knows; ",
                        Term::format_list, " shows the formats",
                        Message::if_offered("encoding", advice));
    } else if (c == 0xA0 || c == 0x202F || c == 0x3000 || (c >= 0x2000 && c <= 0x200A)) {
      text_ += ' ';
    } else if (c >= 0xFF01 && c <= 0xFF5E) {
      text_ += static_cast<char>(c - 0xFEE0);  // These are the full-width forms of ASCII.
    } else if (c == 0x85 || c == 0x2028) {
      text_ += '\n';
    } else if (!invisible) {
      append_utf8(text_, c);
    }
  }

  std::string text_;
  std::size_t returns_ = 0;
  bool in_escape_ = false;
  bool is_prose_;
};

/// Returns an empty name if the file has no byte order mark.
std::string_view marked_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return "UTF-8";
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  return bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "";
}

}  // namespace

bool is_plain_ascii(std::string_view bytes) {
  constexpr std::size_t block_bytes = 4096;
  for (std::size_t first = 0; first < bytes.size(); first += block_bytes) {
    unsigned char unusual = 0;
    for (const char c : bytes.substr(first, block_bytes))
      unusual |= static_cast<unsigned char>(c - ' ') > '~' - ' ' && c != '\n' ? 1 : 0;
    if (unusual != 0) return false;
  }
  return true;
}

std::string decode_text(std::string_view bytes, std::string_view encoding, TextKind kind) {
  if (const std::string_view marked = marked_encoding(bytes); !marked.empty()) encoding = marked;
  Cleaner cleaner(bytes.size(), kind == TextKind::prose);
  const auto add_all = [&](std::u32string_view characters) {
    for (const char32_t c : characters) cleaner.add(c);
  };
  if (!platform::decode(bytes, {encoding.empty() ? "utf-8" : lower_case(encoding)}, add_all)) {
    throw usage_error(Code::unknown_name, OptionName{"encoding"}, " cannot be ", quote(encoding),
                      "; use a name such as utf-8, utf-16le, cp1252, cp1251 or shift_jis");
  }
  return std::move(cleaner).finish();
}

Error decoding_error(TextPosition where, EncodingOption option) {
  const Message advice(", or give its encoding, as in ", Setting{"encoding", "cp1252"},
                       " for Western Europe, cp1250 for Central Europe or cp1251 for Cyrillic");
  return input_error(
      where, "some characters here cannot be decoded; save the file as UTF-8 (in a ",
      "spreadsheet, choose Save As and then \"CSV UTF-8\")",
      option == EncodingOption::offered ? Message::if_offered("encoding", advice) : Message());
}

void require_decoded(std::string_view text, EncodingOption option) {
  const std::size_t at = text.find(replacement_character);
  if (at != npos) throw decoding_error({position_in(text, at).line}, option);
}

void require_decoded_json(std::string_view bytes, std::string_view text, EncodingOption option) {
  if (bytes.find(replacement_character) == npos) require_decoded(text, option);
}

}  // namespace hedgerow
