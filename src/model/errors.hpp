#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

inline void append_part(std::string& text, std::string_view part) { text += part; }
inline void append_part(std::string& text, char part) { text += part; }
/// "3,4"
void append_part(std::string& text, Point point);
/// "3x4"
void append_part(std::string& text, Size size);
/// The fewest digits that read back as the same number, whatever the locale.
void append_part(std::string& text, double number);

template <class Integer>
  requires std::is_integral_v<Integer>
void append_part(std::string& text, Integer number) {
  text += std::to_string(number);
}

/// Joins words and numbers. The core keeps to the standard library, and g++ 12 has no <format>.
template <class... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

/// "1 wall", "2 walls"
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Someone else's text with control characters and broken UTF-8 spelt out, safe for a terminal.
[[nodiscard]] std::string printable(std::string_view text);
/// The same in quotes, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

/// Throws unless `text` is lines of printable UTF-8, within `most_bytes`.
void check_plain_text(std::string_view role, std::string_view text, std::size_t most_bytes);

/// Runs `work`, and says any error that it throws of the named input.
template <class Work>
auto about_input(const std::string& name, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::output) throw;
    throw error.in_file(name);
  }
}

template <class... Parts>
[[nodiscard]] Error usage_error(const Parts&... parts) {
  return {Error::Kind::usage, concat(parts...)};
}

template <class... Parts>
[[nodiscard]] Error input_error(TextPosition where, const Parts&... parts) {
  return {Error::Kind::input, concat(parts...), where};
}

template <class... Parts>
[[nodiscard]] Error limit_error(const Parts&... parts) {
  return {Error::Kind::limit, concat(parts...)};
}

}  // namespace hedgerow
