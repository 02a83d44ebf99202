#pragma once

#include <span>
#include <string>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// A line of line art as characters, with its labels shortened to one character each.
[[nodiscard]] std::u32string art_characters(const Line& line);

/// The characters of a piece of line art, and the lattice that its posts lie on.
class Canvas {
 public:
  /// The first and last line are the top and the bottom wall. Throws if the posts keep no pitch.
  explicit Canvas(std::span<const Line> lines);

  /// Columns count from the left wall and rows from the top one. Blank beyond the text.
  [[nodiscard]] char32_t at(Point p) const;
  [[nodiscard]] TextPosition where(Point p) const;
  /// The columns that a row has text in, the last excluded.
  [[nodiscard]] std::pair<int, int> extent(int row) const;
  [[nodiscard]] int left() const { return left_; }

  [[nodiscard]] Size cells() const { return cells_; }
  /// Columns and rows from one post to the next.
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

/// Reads the walls and marks. `above` and `below` are the lines next to the art, which may point
/// at its openings. Throws wherever the art does not fit its lattice.
[[nodiscard]] Reading read_canvas(const Canvas& canvas, std::span<const Line> above,
                                  std::span<const Line> below, const ReadOptions& options);

}  // namespace hedgerow
