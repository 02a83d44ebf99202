// Cuts rows of characters into tiles. It removes indents, spacing and doubled columns.

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/unicode.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/interpret/symbols.hpp"
#include "read/text/shortcuts/plain_maze.hpp"
#include "read/text/syntax/candidate.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t probe_columns = 256;
constexpr int min_side_wall_percent = 60;
constexpr int min_wall_row_percent = 70;
constexpr int min_spaced_row_tiles = 3;
constexpr std::size_t max_pitch_columns = 4;
constexpr std::size_t min_doubled_columns = 4;

struct TileRow {
  std::u32string text;
  const Line* line;
};

class TileCutter {
 public:
  TileCutter(std::vector<TileRow> rows, char32_t main, std::optional<Format> named)
      : rows_(std::move(rows)), main_(main), named_(named) {
    measure();
    settle_blank_lines();
    if (widening_evens_the_rows()) widen();
    keep_blank_columns();
    Tally<char32_t> others;
    for (const char32_t c : rows_[rows_.size() / 2].text.substr(0, probe_columns)) {
      if (c != main_ && c != ' ') others.add(c);
    }
    if (others.count(others.most_common()) >= 2) second_ = others.most_common();
  }

  Reading read(const ReadOptions& options, const Surroundings& around) {
    const bool is_literal = named_ == Format::text;
    if (is_literal) keep_all_columns();
    const std::size_t gap = is_literal ? 1 : spacing();
    const bool doubled = !is_literal && gap == 1 && is_doubled();
    const std::size_t pitch = doubled ? 2 : gap;
    const std::size_t width = (right_ - left_ + pitch - 1) / pitch;
    refuse_if_mostly_missing(width * pitch);

    SymbolGrid symbols(width, rows_.size(), [this, pitch](Point tile) {
      const Line& line = *rows_[tile.y].line;
      return TextPosition{line.number, line.column + left_ + tile.x * pitch};
    });
    for (std::size_t y = 0; y < rows_.size(); ++y) {
      const std::u32string& text = rows_[y].text;
      const std::size_t end =
          floor_is_blank_ ? right_ : std::min(right_, text.find_last_not_of(U' ') + 1);
      for (std::size_t column = left_, x = 0; column < end; column += pitch, ++x) {
        const char32_t c =
            doubled ? pair_symbol(at(text, column), at(text, column + 1)) : at(text, column);
        symbols.set({static_cast<int>(x), static_cast<int>(y)}, c);
      }
    }

    const Format format = doubled ? Format::blocks : pitch > 1 ? Format::spaced : Format::text;
    Reading reading = read_symbols(symbols, format, options, around);
    reading.read_as.notes.insert(reading.read_as.notes.end(), notes_.begin(), notes_.end());
    return reading;
  }

 private:
  static char32_t at(std::u32string_view text, std::size_t column) {
    return column < text.size() ? text[column] : U' ';
  }
  static bool is_blank(const TileRow& row) { return row.text.find_first_not_of(U' ') == npos; }

  [[nodiscard]] bool has_a_row_of_spaces() const {
    return std::ranges::any_of(
        rows_, [](const TileRow& row) { return is_blank(row) && !row.text.empty(); });
  }

  void measure() {
    left_ = npos;
    right_ = 0;
    for (const TileRow& row : rows_) {
      left_ = std::min(left_, row.text.find_first_not_of(U' '));
      right_ = std::max(right_, row.text.find_last_not_of(U' ') + 1);
    }
    const std::size_t pitch = spacing();
    bool has_other_floor = false;
    std::size_t rows_with_blanks = 0;
    for (const TileRow& row : rows_) {
      const std::size_t end = row.text.find_last_not_of(U' ') + 1;
      std::size_t column = left_;
      for (; column < end && row.text[column] != ' '; column += pitch)
        has_other_floor =
            has_other_floor || is_usual_floor(row.text[column]) || row.text[column] == '1';
      rows_with_blanks += column < end ? 1 : 0;
    }
    floor_is_blank_ = has_other_floor
                          ? rows_with_blanks > 1
                          : rows_with_blanks > 0 || is_usual_wall(main_) || has_a_row_of_spaces();
  }

  /// Whether a column is wall in most rows.
  [[nodiscard]] bool is_walled(std::size_t column) const {
    std::size_t rows = 0;
    std::size_t walls = 0;
    for (const TileRow& row : rows_) {
      rows += is_blank(row) ? 0 : 1;
      walls += at(row.text, column) == main_ ? 1 : 0;
    }
    return 100 * walls >= min_side_wall_percent * rows;
  }
  [[nodiscard]] bool has_side_walls() const {
    return !is_mark_letter(main_) && !is_among(main_, U"~23456789") && is_walled(left_) &&
           is_walled(right_ - 1);
  }

  /// An empty line is a row of floor whose spaces were trimmed only if the maze has open sides.
  /// Otherwise it is skipped.
  void settle_blank_lines() {
    const auto blanks = static_cast<std::size_t>(std::ranges::count_if(rows_, is_blank));
    if (blanks == 0) return;
    const bool double_spaced =
        blanks >= 2 && 2 * blanks + 1 >= rows_.size() && !has_a_row_of_spaces();
    const bool are_even = std::ranges::all_of(
        rows_, [&](const TileRow& row) { return row.text.size() == rows_[0].text.size(); });
    if (floor_is_blank_ && (are_even || !has_side_walls()) && !double_spaced) {
      const auto trimmed_away =
          std::ranges::count_if(rows_, [](const TileRow& row) { return row.text.empty(); });
      if (trimmed_away > 0)
        notes_.push_back(counted(trimmed_away, "empty line") + " read as floor");
      return;
    }
    std::erase_if(rows_, is_blank);
    notes_.push_back(counted(blanks, "empty line") + " skipped");
  }

  /// Emoji take two columns, so two spaces or "S " may stand for one tile among them.
  [[nodiscard]] bool widening_evens_the_rows() const {
    const auto rows_as_long_as_the_first = [&](int wide_columns) {
      const auto columns = [&](const TileRow& row) {
        return row.text.find_last_not_of(U' ') + 1 +
               std::ranges::count_if(row.text, is_wide) * (wide_columns - 1);
      };
      const auto first = columns(rows_[0]);
      return std::ranges::count_if(rows_,
                                   [&](const TileRow& row) { return columns(row) == first; });
    };
    return is_wide(main_) && rows_as_long_as_the_first(2) > rows_as_long_as_the_first(1);
  }

  void widen() {
    for (TileRow& row : rows_) {
      std::u32string wide;
      for (const char32_t c : row.text) wide.append(is_wide(c) ? 2 : 1, c);
      row.text = std::move(wide);
    }
    measure();
  }

  /// Keeps trailing spaces as tiles if there is no outer wall and they make all the rows equally
  /// long.
  void keep_blank_columns() {
    const std::size_t length = rows_[0].text.size();
    if (!floor_is_blank_ || has_side_walls() || is_solid(rows_[0].text, length) ||
        std::ranges::any_of(rows_, [&](const TileRow& row) { return row.text.size() != length; })) {
      return;
    }
    const std::size_t pitch = spacing();
    if (pitch > 1 && named_ != Format::spaced) return;
    // Blanks on the right show that those on the left are floor too, and not an indent.
    const std::size_t on_right = (length - right_) / pitch;
    const std::size_t on_left = has_a_row_of_spaces() || on_right > 0 ? left_ / pitch : 0;
    const std::size_t kept = on_left + on_right;
    if (kept > 0) notes_.push_back(counted(kept, "blank column") + " at the side read as floor");
    left_ -= on_left * pitch;
    right_ += on_right * pitch;
  }

  /// In a literal reading an indent is floor, and so are trailing spaces where the floor is blank.
  void keep_all_columns() {
    left_ = 0;
    if (!floor_is_blank_) return;
    for (const TileRow& row : rows_) right_ = std::max(right_, row.text.size());
  }

  [[nodiscard]] bool is_solid(std::u32string_view text, std::size_t end) const {
    return 100 * static_cast<std::size_t>(std::ranges::count(text, main_)) >=
           min_wall_row_percent * (end - left_);
  }

  /// Returns how many columns apart the tiles are. The columns between them must be blank.
  [[nodiscard]] std::size_t spacing() const {
    std::size_t pitch = 0;
    for (const TileRow& row : rows_) {
      for (std::size_t column = left_; column < row.text.size() && pitch != 1; ++column) {
        if (row.text[column] != ' ') pitch = std::gcd(pitch, column - left_);
      }
    }
    if (named_ == Format::spaced && pitch % 2 == 0) return 2;
    // Two marks and a wall can be evenly spaced by chance, so some row must have more symbols than
    // that.
    const bool shown = std::ranges::any_of(rows_, [&](const TileRow& row) {
      return std::ranges::count_if(row.text, [](char32_t c) { return c != ' '; }) >=
             min_spaced_row_tiles;
    });
    if (pitch == 0 || !shown || rows_.size() < 2) return 1;
    return pitch <= max_pitch_columns && pitch % 2 == 1 ? pitch : pitch % 2 == 0 ? 2 : 1;
  }

  /// Returns the tile that two columns make, or 0 if they do not make one.
  [[nodiscard]] char32_t pair_symbol(char32_t a, char32_t b) const {
    if (a == b) return a;
    if (a == '[' && b == ']') return U'█';
    // In a maze with no walls, the most common symbol is a mark.
    const bool has_walls = named_ != Format::blocks || !is_mark_letter(main_);
    if ((has_walls && (a == main_ || b == main_)) || (is_digit(a) && is_digit(b))) return 0;
    if (a != second_ && b != second_ && is_letter(a) && is_letter(b)) return a;
    if (a == ' ' || b == ' ') return a == ' ' ? b : a;
    // The pair may be a mark and half a tile of floor.
    const auto is_floor = [&](char32_t c) { return is_usual_floor(c) || c == second_; };
    return is_floor(a) == is_floor(b) ? 0 : is_floor(a) ? b : a;
  }

  /// Whether the columns could come in pairs although each one is a tile.
  [[nodiscard]] bool may_pair_by_chance() const {
    if (right_ - left_ < min_doubled_columns || rows_.size() < 2 || is_digit(main_)) return true;
    // In Hedgerow's own symbols, an open field may have all its walls in pairs.
    if (main_ == '#' && !is_walled(left_) && !is_walled(right_ - 1)) return true;
    // Rows that are all wall or all floor show nothing about the width of a tile.
    const auto is_uniform = [](const TileRow& row) {
      return row.text.find_first_not_of(at(row.text, 0)) == npos;
    };
    return std::ranges::all_of(rows_, is_uniform);
  }

  /// Whether each tile is two columns wide. Unlike has_doubled_columns(), this works on characters,
  /// so it allows for pairs such as "[]" and "S ".
  [[nodiscard]] bool is_doubled() const {
    if (named_ != Format::blocks && may_pair_by_chance()) return false;
    bool has_pair = false;
    for (const TileRow& row : rows_) {
      for (std::size_t column = left_; column < right_; column += 2) {
        const char32_t c = pair_symbol(at(row.text, column), at(row.text, column + 1));
        if (c == 0) return false;
        has_pair = has_pair || (!is_usual_floor(c) && at(row.text, column + 1) != ' ' &&
                                at(row.text, column) != ' ');
      }
    }
    return has_pair || named_ == Format::blocks;
  }

  /// One long line among many short ones would cost far more memory than the file has bytes.
  void refuse_if_mostly_missing(std::uint64_t width) const {
    std::uint64_t present = 0;
    for (const TileRow& row : rows_) present += row.text.size() + 1;
    if (!is_mostly_padding(width * rows_.size(), present)) return;
    const TileRow& longest =
        *std::ranges::max_element(rows_, {}, [](const TileRow& row) { return row.text.size(); });
    throw input_error({longest.line->number, 0},
                      "this row is far longer than the others; make the rows one length");
  }

  std::vector<TileRow> rows_;
  char32_t main_;
  std::optional<Format> named_;  ///< The format that the user gave.
  char32_t second_ = 0;          ///< The most common symbol after `main_`.
  std::size_t left_ = 0;
  std::size_t right_ = 0;
  bool floor_is_blank_ = false;
  std::vector<std::string> notes_;
};

}  // namespace

Reading read_tiles(const Candidate& candidate, const TileSyntax& syntax, const ReadOptions& options,
                   const Surroundings& around) {
  // A plain maze reads the same under a title, in quotes or among other mazes.
  if (auto plain = read_plain_maze(candidate.own_lines(), options)) return std::move(*plain);
  std::vector<TileRow> rows;
  for (const Line& line : candidate.own_lines()) rows.push_back({syntax.row_of(line), &line});
  return TileCutter(std::move(rows), syntax.main, options.from).read(options, around);
}

}  // namespace hedgerow
