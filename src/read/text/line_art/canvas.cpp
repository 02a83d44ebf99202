#include "read/text/line_art/canvas.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "encoding/unicode.hpp"
#include "read/text/candidate.hpp"
#include "read/text/line_art/arrows.hpp"
#include "read/text/line_art/strokes.hpp"

namespace hedgerow {
namespace {

constexpr int usual_box_pitch_columns = 4;
constexpr int usual_box_pitch_rows = 2;
constexpr int max_underscore_cell_lines = 4;
constexpr int max_underscore_cell_columns = 12;

/// Uprights may be `uprights_apart` columns apart by chance. A cell has a whole floor or none.
int underscore_cell_columns(const std::vector<std::u32string>& rows, int left, int uprights_apart) {
  const auto fits = [&](int pitch) {
    return std::ranges::all_of(rows, [&](const std::u32string& row) {
      for (int x = left + 1; x + 1 < std::ssize(row); ++x) {
        const bool is_inside = (x - left) % pitch != 0 && (x + 1 - left) % pitch != 0;
        if (is_inside && is_among(row[x], U" _") && is_among(row[x + 1], U" _") &&
            row[x] != row[x + 1])
          return false;
      }
      return true;
    });
  };
  for (int pitch = std::min(uprights_apart, max_underscore_cell_columns); pitch >= 2; --pitch) {
    if (uprights_apart % pitch == 0 && fits(pitch)) return pitch;
  }
  return uprights_apart;
}

/// Floors may be `floors_apart` lines apart just because some lines have none. The lines of one
/// cell have the same uprights.
int underscore_cell_lines(const std::vector<std::u32string>& rows, int floors_apart) {
  const auto uprights = [&](std::size_t y) {
    std::vector<std::size_t> columns;
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      if (is_vertical(rows[y][x])) columns.push_back(x);
    }
    return columns;
  };
  int lines = floors_apart;
  for (std::size_t y = 1; y + 1 < rows.size() && lines > 1; ++y) {
    if (uprights(y) != uprights(y + 1)) lines = std::gcd(lines, static_cast<int>(y));
  }
  return lines <= max_underscore_cell_lines ? lines : 1;
}

}  // namespace

std::u32string art_characters(const Line& line) {
  std::u32string text = to_code_points(line.text);
  std::ranges::replace(text, U'\t', U' ');
  // Old BASIC programs draw upright walls with the letter I.
  if (text.find_first_not_of(U"I ") == std::u32string::npos) std::ranges::replace(text, U'I', U'|');
  shorten_labels(text);
  shorten_arrows(text);
  return text;
}

Canvas::Canvas(std::span<const Line> lines) {
  // Where the posts are blank, so is a row of posts with no walls.
  const bool posts_are_blank =
      lines.back().text.find_first_not_of(" -") == std::string_view::npos &&
      lines.back().text.starts_with(' ');
  for (const Line& line : lines) {
    if (line.is_blank() && !posts_are_blank) continue;
    rows_.push_back(art_characters(line));
    lines_.push_back(&line);
  }
  clear_arrows_in_outer_walls(rows_);
  find_post_symbol();
  find_pitch();
}

char32_t Canvas::at(Point p) const {
  const int column = p.x + left_;
  return column >= 0 && column < std::ssize(rows_[p.y]) ? rows_[p.y][column] : U' ';
}

TextPosition Canvas::where(Point p) const {
  return {lines_[p.y]->number, lines_[p.y]->column + left_ + p.x};
}

std::pair<int, int> Canvas::extent(int row) const {
  return {-left_, static_cast<int>(rows_[row].size()) - left_};
}

void Canvas::find_post_symbol() {
  Tally<char32_t> beside_strokes;
  bool has_box = false;
  bool only_underscores = true;
  for (const std::u32string& row : rows_) {
    for (std::size_t x = 0; x < row.size(); ++x) {
      has_box = has_box || is_box_character(row[x]);
      only_underscores = only_underscores && (!is_horizontal(row[x]) || row[x] == '_');
      const bool touches =
          (x > 0 && is_horizontal(row[x - 1])) || (x + 1 < row.size() && is_horizontal(row[x + 1]));
      if (touches && !is_horizontal(row[x])) beside_strokes.add(row[x]);
    }
  }
  post_symbol_ = has_box ? lone_post : beside_strokes.commonest();
  if (has_box) format_ = Format::box;
  if (post_symbol_ == 'o') format_ = Format::micromouse;
  if (only_underscores && !has_box && post_symbol_ != '+') format_ = Format::underscores;
  if (post_symbol_ == ' ' || arms_of(post_symbol_) != 0 || format_ == Format::underscores)
    post_symbol_ = 0;
}

bool Canvas::is_post(char32_t c) const {
  return c == post_symbol_ || (arms_of(c) != 0 && !is_horizontal(c));
}

void Canvas::find_pitch() {
  // Posts, and the uprights between them, all lie on the lattice's columns. In a row of cells the
  // post symbol is only a path or a mark.
  const auto is_post_row = [&](const std::u32string& row) {
    const auto is_not_upright = [](char32_t c) { return arms_of(c) != 0 && !is_vertical(c); };
    return std::ranges::any_of(row, is_not_upright) ||
           (post_symbol_ != 0 && is_among(post_symbol_, row) &&
            (format_ == Format::box || std::ranges::none_of(row, is_vertical)));
  };
  std::vector<int> columns;
  int rows_apart = static_cast<int>(rows_.size()) - 1;
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    const bool post_row = is_post_row(rows_[y]);
    if (post_row) rows_apart = std::gcd(rows_apart, static_cast<int>(y));
    for (std::size_t x = 0; x < rows_[y].size(); ++x) {
      if (post_row ? is_post(rows_[y][x]) : is_vertical(rows_[y][x]))
        columns.push_back(static_cast<int>(x));
    }
  }
  if (columns.empty()) columns.push_back(0);
  left_ = std::ranges::min(columns);
  const int width = std::ranges::max(columns) - left_;

  // The commonest gap is the pitch even where one character is astray, so the error can point at
  // it.
  int columns_apart = width;
  Tally<int> gaps;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns_apart = std::gcd(columns_apart, columns[i] - left_);
    if (i > 0 && columns[i] > columns[i - 1]) gaps.add(columns[i] - columns[i - 1]);
  }
  if (width == 0 || rows_apart == 0) {
    throw input_error(where({}),
                      "this looks like line art but encloses no cell; draw its outer wall");
  }
  if (columns_apart == 1 && format_ != Format::box) columns_apart = std::max(gaps.commonest(), 2);
  // A single corridor in box drawing shows no pitch along its length.
  if (format_ == Format::box && columns_apart == width && width % usual_box_pitch_columns == 0 &&
      rows_apart == usual_box_pitch_rows)
    columns_apart = usual_box_pitch_columns;
  if (format_ == Format::box && rows_apart + 1 == std::ssize(rows_) &&
      rows_apart % usual_box_pitch_rows == 0 && width == usual_box_pitch_columns)
    rows_apart = usual_box_pitch_rows;
  if (rows_apart == 1 && format_ != Format::box && format_ != Format::underscores) rows_apart = 2;
  if (format_ == Format::underscores) {
    columns_apart = underscore_cell_columns(rows_, left_, columns_apart);
    rows_apart = underscore_cell_lines(rows_, rows_apart);
  }

  pitch_ = {columns_apart, rows_apart};
  const int height = static_cast<int>(rows_.size()) - 1;
  if (height % rows_apart != 0) {
    throw input_error({lines_.back()->number, 0}, "this line art does not end on a row of posts; ",
                      "a line is missing or extra");
  }
  cells_ = checked_maze_size((width + columns_apart - 1) / columns_apart, height / rows_apart);
  std::uint64_t characters = 0;
  for (const std::u32string& row : rows_) characters += row.size();
  if (static_cast<std::uint64_t>(width) * height >
      max_area_per_character * characters + area_allowance_characters) {
    throw input_error(where({}),
                      "the rows of this line art differ hugely in length; make them one length");
  }
}

}  // namespace hedgerow
