#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

/// Any text file as UTF-8 with '\n' line ends, odd spaces made plain, and invisible characters and
/// colour codes gone. Throws if the bytes are not text.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// A line, or the part of one that is left when its wrapping is gone.
struct Line {
  std::string_view text;
  std::size_t number = 0;  ///< In the file, from 1.
  std::size_t column = 1;  ///< Where `text` begins.

  [[nodiscard]] bool is_blank() const {
    return text.find_first_not_of(" \t") == std::string_view::npos;
  }
};

[[nodiscard]] std::vector<Line> split_lines(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The parts between spaces and tabs.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text);

}  // namespace hedgerow
