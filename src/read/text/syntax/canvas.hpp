#pragma once

// The characters of line art: what its strokes mean, and the lattice that its posts lie on.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {

[[nodiscard]] constexpr bool is_box_character(char32_t c) { return c >= 0x2500 && c <= 0x257F; }

/// Returns a bit for each side that a character's strokes reach: north 1, east 2, south 4, west 8.
[[nodiscard]] constexpr unsigned arms_of(char32_t c) {
  constexpr std::string_view box_arms =
      "AA55AA55AA556666CCCC33339999777777"
      "77DDDDDDDDEEEEEEEEBBBBBBBBFFFFFFFFFFFFFFFFAA55"
      "A5666CCC333999777DDDEEEBBBFFF6C9300081248124A5A5";
  static_assert(box_arms.size() == 128);
  if (is_box_character(c)) {
    const char digit = box_arms[c - 0x2500];
    return digit <= '9' ? digit - '0' : digit - 'A' + 10;
  }
  if (c == '-' || c == '_' || c == '=' || c == U'–' || c == U'—' || c == U'‾') return 10;
  if (c == '|' || c == U'¦') return 5;
  return c == '+' ? 15 : 0;
}

[[nodiscard]] constexpr bool has_arm(char32_t c, int side) {
  return ((arms_of(c) >> side) & 1U) != 0;
}
[[nodiscard]] constexpr bool is_horizontal(char32_t c) { return arms_of(c) == 10; }
[[nodiscard]] constexpr bool is_vertical(char32_t c) { return arms_of(c) == 5; }

/// Marks a post that no wall touches in box drawing, so that the pitch can still be seen.
inline constexpr char32_t lone_post = U'·';

/// Whether people use this character to draw a path.
[[nodiscard]] inline bool is_trail(char32_t c) {
  return is_among(c, U".*·•∙o") || arrow_direction(c).has_value();
}

/// Returns the characters of a line of line art, with each label and arrow shortened to one
/// character.
[[nodiscard]] std::u32string art_characters(const Line& line);

/// The characters of a piece of line art, and the lattice that its posts lie on.
class Canvas {
 public:
  /// The first and last lines are the top and bottom walls. Throws if the posts are not evenly
  /// spaced.
  explicit Canvas(std::span<const Line> lines);

  /// Columns count from the left wall and rows from the top wall. Returns a blank beyond the text.
  [[nodiscard]] char32_t at(Point p) const;
  [[nodiscard]] TextPosition where(Point p) const;
  /// Returns the range of columns in which a row has text. The second value is past the end.
  [[nodiscard]] std::pair<int, int> extent(int row) const;
  [[nodiscard]] int left() const { return left_; }

  [[nodiscard]] Size cells() const { return cells_; }
  /// Returns the columns and rows from one post to the next.
  [[nodiscard]] Size pitch() const { return pitch_; }
  [[nodiscard]] Point post(Point cell) const {
    return {cell.x * pitch_.width, cell.y * pitch_.height};
  }
  [[nodiscard]] Format format() const { return format_; }

 private:
  void find_post_symbol();
  void find_pitch();
  [[nodiscard]] bool is_post(char32_t c) const;

  std::vector<std::u32string> rows_;
  std::vector<const Line*> lines_;
  char32_t post_symbol_ = 0;
  int left_ = INT32_MAX;
  Size pitch_;
  Size cells_;
  Format format_ = Format::ascii;
};

}  // namespace hedgerow
