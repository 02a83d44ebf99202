#include "read/text/syntax/canvas.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "encoding/unicode.hpp"
#include "read/text/syntax/candidate.hpp"

namespace hedgerow {
namespace {

constexpr int usual_box_pitch_columns = 4;
constexpr int usual_box_pitch_rows = 2;
constexpr int max_underscore_cell_lines = 4;
constexpr int max_underscore_cell_columns = 12;

bool points_up_or_down(char32_t c) {
  const auto side = arrow_direction(c);
  return side == north || side == south;
}

bool is_shaft(char32_t c) { return is_horizontal(c) && c != '_'; }

/// Removes the shafts of arrows that cross the top or bottom wall: a vertical stroke, or the dashes
/// of `-v-`. `inside` is the row next to the wall.
void clear_outer_wall(std::u32string& wall, std::u32string& inside) {
  const auto is_not_stroke = [](char32_t c) { return !is_horizontal(c); };
  const std::size_t first_post = wall.find('+');
  const std::size_t last_post = wall.rfind('+');
  for (std::size_t x = 1; x + 1 < wall.size(); ++x) {
    const bool stands_alone = wall[x - 1] == ' ' && wall[x + 1] == ' ';
    if (is_vertical(wall[x]) && stands_alone && first_post < x && x < last_post) wall[x] = ' ';
    if (!points_up_or_down(wall[x])) continue;
    if (x < inside.size() && is_vertical(inside[x])) inside[x] = ' ';
    if (wall[x - 1] != '-' || wall[x + 1] != '-') continue;
    const auto arrow = wall.begin() + static_cast<std::ptrdiff_t>(x);
    std::fill(std::find_if(std::reverse_iterator(arrow), wall.rend(), is_not_stroke).base(), arrow,
              U' ');
    std::fill(arrow + 1, std::find_if(arrow + 1, wall.end(), is_not_stroke), U' ');
  }
}

/// The shafts and heads of arrows look like walls. This reduces `\/`, `─→` and arrows that take two
/// columns to one character each. No other column moves.
void shorten_arrows(std::u32string& row) {
  std::u32string plain;
  for (std::size_t x = 0; x < row.size(); ++x) {
    const std::u32string_view rest = std::u32string_view(row).substr(x);
    if (rest.starts_with(U"\\/") || rest.starts_with(U"/\\")) {
      plain += rest[0] == '/' ? U"^ " : U"v ";
      ++x;
      continue;
    }
    const auto side = arrow_direction(row[x]);
    for (std::size_t at = plain.size(); side == east && at > 0 && is_shaft(plain[at - 1]); --at)
      plain[at - 1] = ' ';
    plain += row[x];
    if (side && columns_of(row[x]) == 2) plain += ' ';
    for (; side == west && x + 1 < row.size() && is_shaft(row[x + 1]); ++x) plain += ' ';
  }
  row = std::move(plain);
}

/// Returns the width of a cell in underscore art. The vertical strokes may be a multiple of that
/// apart by chance, so this also requires each cell's bottom wall to be complete or absent.
int underscore_cell_columns(const std::vector<std::u32string>& rows, int left,
                            int verticals_apart) {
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
  for (int pitch = std::min(verticals_apart, max_underscore_cell_columns); pitch >= 2; --pitch) {
    if (verticals_apart % pitch == 0 && fits(pitch)) return pitch;
  }
  return verticals_apart;
}

/// Returns the height of a cell in underscore art. The bottom walls may be `floors_apart` lines
/// apart only because some lines have none, so this also requires the lines of one cell to have the
/// same vertical strokes.
int underscore_cell_lines(const std::vector<std::u32string>& rows, int floors_apart) {
  const auto verticals = [&](std::size_t y) {
    std::vector<std::size_t> columns;
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      if (is_vertical(rows[y][x])) columns.push_back(x);
    }
    return columns;
  };
  int lines = floors_apart;
  for (std::size_t y = 1; y + 1 < rows.size() && lines > 1; ++y) {
    if (verticals(y) != verticals(y + 1)) lines = std::gcd(lines, static_cast<int>(y));
  }
  return lines <= max_underscore_cell_lines ? lines : 1;
}

}  // namespace

std::u32string art_characters(const Line& line) {
  std::u32string text = to_code_points(line.text);
  std::ranges::replace(text, U'\t', U' ');
  // Old BASIC programs draw vertical walls with the letter I.
  if (text.find_first_not_of(U"I ") == std::u32string::npos) std::ranges::replace(text, U'I', U'|');
  shorten_labels(text);
  shorten_arrows(text);
  return text;
}

Canvas::Canvas(std::span<const Line> lines) {
  // If the posts are blank, a row of posts with no walls is a blank line.
  const bool posts_are_blank =
      lines.back().text.find_first_not_of(" -") == std::string_view::npos &&
      lines.back().text.starts_with(' ');
  for (const Line& line : lines) {
    if (line.is_blank() && !posts_are_blank) continue;
    rows_.push_back(art_characters(line));
    lines_.push_back(&line);
  }
  if (rows_.size() >= 2) {
    clear_outer_wall(rows_.front(), rows_[1]);
    clear_outer_wall(rows_.back(), rows_[rows_.size() - 2]);
  }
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
  post_symbol_ = has_box ? lone_post : beside_strokes.most_common();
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
  // The posts, and the vertical strokes between them, all lie on the lattice's columns. In a row of
  // cells, the post symbol can only be a path or a mark.
  const auto is_post_row = [&](const std::u32string& row) {
    const auto is_not_vertical = [](char32_t c) { return arms_of(c) != 0 && !is_vertical(c); };
    return std::ranges::any_of(row, is_not_vertical) ||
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

  // If one character is misplaced, the most common gap is still the pitch, and the error can then
  // point at that character.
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
  if (columns_apart == 1 && format_ != Format::box) columns_apart = std::max(gaps.most_common(), 2);
  // In box drawing, a single corridor does not show the pitch along its length, so assume the usual
  // one.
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
  if (is_mostly_padding(static_cast<std::uint64_t>(width) * height, characters)) {
    throw input_error(where({}),
                      "the rows of this line art differ hugely in length; make them one length");
  }
}

}  // namespace hedgerow
