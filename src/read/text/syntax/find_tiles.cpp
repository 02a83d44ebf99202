// Finds the lines of a file that are rows of tiles, with one or two characters for each tile.

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "encoding/unicode.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/stated_numbers.hpp"
#include "read/text/syntax/candidate.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_block_columns = 3;
constexpr int min_two_symbol_percent = 60;
/// The distinct letters that a row may have besides its wall and floor. A line with more is a title
/// in a frame.
constexpr int max_letters = 4;
constexpr int max_small_letters = 2;
/// A size may stand this far above the first row.
constexpr std::size_t max_header_lines = 4;
constexpr std::size_t max_count_digits = 4;

constexpr std::size_t max_row_symbols = 40;
/// When the main symbol is chosen, each line that contains a symbol counts this much for it.
constexpr int hash_weight = 7;
constexpr int usual_wall_weight = 6;
constexpr int mark_letter_weight = 1;
constexpr int other_symbol_weight = 2;
constexpr int min_recurring_lines = 2;
constexpr std::size_t min_outer_wall_tiles = 3;
constexpr int min_outer_wall_percent = 70;
constexpr std::size_t min_maze_rows = 3;

std::size_t width_of(const Line& line) { return line.text.find_last_not_of(" \t") + 1; }

void mark_block(std::span<const Line> block, std::vector<bool>::iterator marks) {
  std::array<std::size_t, 256> counts{};
  for (const Line& line : block) {
    for (const unsigned char c : trimmed(line.text)) ++counts[c];
  }
  std::array<unsigned char, 256> most_common{};
  std::iota(most_common.begin(), most_common.end(), 0);
  std::ranges::partial_sort(most_common, most_common.begin() + 2, std::greater{},
                            [&](unsigned char c) { return counts[c]; });
  const std::size_t total = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
  if (100 * (counts[most_common[0]] + counts[most_common[1]]) < min_two_symbol_percent * total ||
      most_common[0] == ',' || most_common[1] == ',')
    return;
  const auto is_usual = [&](unsigned char c) { return c == most_common[0] || c == most_common[1]; };
  for (const Line& line : block) {
    const std::string_view text = trimmed(line.text);
    const auto usual = std::ranges::count_if(text, is_usual);
    const auto other_letters = [&](unsigned char first, unsigned char last) {
      int count = 0;
      for (unsigned char c = first; c <= last; ++c)
        count += !is_usual(c) && text.find(static_cast<char>(c)) != npos ? 1 : 0;
      return count;
    };
    const int small = other_letters('a', 'z');
    *marks++ = 2 * usual >= std::ssize(text) && usual > std::ranges::count(text, ' ') &&
               small <= max_small_letters && small + other_letters('A', 'Z') <= max_letters;
  }
}

/// Returns, for each line, whether it is in a block of equally long lines that are mostly two
/// symbols. Such a line is a row even if its letters look like a word, as "SFFH" does.
std::vector<bool> lines_in_blocks(std::span<const Line> lines) {
  std::vector<bool> marks(lines.size());
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
    const std::size_t width = width_of(lines[first]);
    while (end < lines.size() && width_of(lines[end]) == width) ++end;
    if (end - first > 1 && width >= min_block_columns)
      mark_block(lines.subspan(first, end - first),
                 marks.begin() + static_cast<std::ptrdiff_t>(first));
  }
  return marks;
}

/// Whether a line is a size or a position rather than a row. `rows_are_digits` says that the rows
/// are digits too, with nothing between them.
bool is_header_line(std::span<const Line> lines, std::size_t at, bool rows_are_digits) {
  const std::string_view text = trimmed(lines[at].text);
  // A size such as 10x10 may have a legend after it.
  const std::size_t x = text.find_first_not_of("0123456789");
  if (at == 0 && x > 0 && x < text.size() - 1 && text[x] == 'x' && is_digit(text[x + 1]) &&
      !rows_are_digits)
    return true;
  const std::vector<int> numbers = bare_numbers(text);
  // A double space suggests a row of costs with a blank floor.
  if (numbers.empty() || text.find("  ") != std::string_view::npos || !is_digit(text[0]))
    return false;
  const auto below = lines.subspan(at + 1, std::min(max_header_lines, lines.size() - at - 1));
  // So do blanks that make the line exactly as long as a row.
  const std::size_t length = lines[at].text.size();
  const auto fills_it = [&](const Line& row) { return width_of(row) == length; };
  if (!rows_are_digits && text.size() < length && std::ranges::any_of(below, fills_it))
    return false;
  const auto is_as_long = [&](const Line& other) { return width_of(other) == width_of(lines[at]); };
  const bool has_equal_neighbour =
      (at > 0 && is_as_long(lines[at - 1])) || (!below.empty() && is_as_long(below[0]));
  if (numbers.size() > 1 && rows_are_digits) return true;
  const bool gives_a_width = std::ranges::any_of(below, [&](const Line& row) {
    return !is_as_long(row) && !row.is_blank() &&
           std::ranges::count(numbers, static_cast<int>(width_of(row))) != 0;
  });
  if (numbers.size() > 1) return gives_a_width;
  return text.size() <= max_count_digits && text[0] != '0' &&
         (rows_are_digits
              ? !has_equal_neighbour || (gives_a_width && text.size() < min_block_columns)
              : gives_a_width);
}

std::u32string characters_of(const Line& line) {
  std::u32string text = to_code_points(line.text);
  std::ranges::replace(text, U'\t', U' ');
  return text;
}

/// Returns the column after the last character that is not blank.
std::size_t width_of(std::u32string_view text) { return text.find_last_not_of(U' ') + 1; }

std::u32string distinct_symbols(std::u32string_view text) {
  std::array<bool, 128> seen{};
  std::set<char32_t> others;
  std::u32string symbols;
  for (const char32_t c : text) {
    const bool is_new = c < seen.size() ? !std::exchange(seen[c], true) : others.insert(c).second;
    if (is_new && c != ' ') symbols += c;
  }
  return symbols;
}

/// Finds the lines that are rows of tiles. They use the small alphabet that most lines share.
class RowFinder {
 public:
  RowFinder(std::span<const Line> lines, std::string_view named_walls)
      : lines_(lines), in_block_(lines_in_blocks(lines)), alphabet_(to_code_points(named_walls)) {
    learn_alphabet();
  }

  [[nodiscard]] std::vector<LineRange> ranges() const {
    if (syntax_.main == 0) return {};
    std::vector<LineRange> found = find_ranges(
        lines_, [&](std::size_t at) { return is_row(at); },
        [&](LineRange upper, LineRange lower) { return belong_together(upper, lower); });
    for (LineRange& range : found) trim(range);
    std::erase_if(found, [](LineRange range) { return range.size() == 0; });
    return found;
  }

  [[nodiscard]] std::u32string row(std::size_t at) const { return syntax_.row_of(lines_[at]); }
  [[nodiscard]] const TileSyntax& syntax() const { return syntax_; }

 private:
  void learn_alphabet() {
    Tally<char32_t> lines_with;
    struct Plain {
      std::u32string symbols;
      std::size_t indent;
      std::size_t width;
      std::size_t length;
      bool has_gaps;
    };
    std::vector<Plain> plain_lines;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const std::u32string text = characters_of(lines_[at]);
      std::u32string symbols = distinct_symbols(text);
      if (symbols.size() > max_row_symbols ||
          (symbols.size() > 2 && !in_block_[at] && has_word(text, U"SEXxOo")))
        continue;
      for (const char32_t c : symbols) lines_with.add(c);
      plain_lines.push_back({std::move(symbols), text.find_first_not_of(U' '), width_of(text),
                             text.size(), trimmed(lines_[at].text).find(' ') != npos});
    }
    std::size_t best = 0;
    for (const auto& [c, count] : lines_with.counts()) {
      const std::size_t weight = count * (c == '#'            ? hash_weight
                                          : is_usual_wall(c)  ? usual_wall_weight
                                          : is_mark_letter(c) ? mark_letter_weight
                                                              : other_symbol_weight);
      if (weight > best) syntax_.main = c;
      best = std::max(best, weight);
    }

    Tally<char32_t> beside_main;
    Tally<std::size_t> widths;
    Tally<std::size_t> lengths;
    Tally<std::size_t> indents;
    std::array<std::size_t, 2> columns_by_gaps{};
    for (const auto& [symbols, indent, width, length, has_gaps] : plain_lines) {
      if (!is_among(syntax_.main, symbols)) continue;
      widths.add(width);
      lengths.add(length);
      indents.add(indent);
      widest_ = std::max(widest_, width);
      columns_by_gaps[has_gaps ? 1 : 0] += width;
      for (const char32_t c : symbols) beside_main.add(c);
    }
    syntax_.width = widths.most_common();
    length_ = lengths.most_common();
    indent_ = indents.most_common();
    rows_are_digits_ = is_digit(syntax_.main) && columns_by_gaps[0] > columns_by_gaps[1];
    syntax_.dashes_are_floor = 2 * beside_main.count('-') > beside_main.count(syntax_.main);
    for (const auto& [c, count] : beside_main.counts()) {
      const bool recurs = count >= min_recurring_lines &&
                          (!is_digit(c) || !is_usual_wall(syntax_.main) || c <= '1');
      if (c == syntax_.main || recurs || is_usual_floor(c) || c == '1') alphabet_ += c;
      if (is_letter(c) && 2 * count >= beside_main.count(syntax_.main)) syntax_.letters += c;
    }
  }

  [[nodiscard]] bool is_known(char32_t c) const { return c == ' ' || is_among(c, alphabet_); }
  [[nodiscard]] bool is_cost(char32_t c) const {
    return is_among(syntax_.main, U"#.~") && is_among(c, U"~:.23456789");
  }
  static bool is_mark(char32_t c) { return is_mark_letter(c) || arrow_direction(c); }

  [[nodiscard]] bool is_a_row_of_spaces(std::size_t length) const {
    return (length == syntax_.width || length == length_) && syntax_.main != '0' &&
           syntax_.main != '1';
  }

  /// Whether a line is a size or a position, such as "13 19". A row of costs can look the same, but
  /// only in a maze whose floor is blank, and it is unlikely to contain the maze's own width.
  [[nodiscard]] bool is_a_line_of_numbers(std::size_t at) const {
    const std::string_view text = lines_[at].text;
    const auto words = split_words(text);
    const bool has_wide_gaps =
        trimmed(text).find("   ") != std::string_view::npos && text.size() == syntax_.width;
    if (is_digit(syntax_.main) || words.size() < 2 || has_wide_gaps ||
        text.find_first_not_of("0123456789 \t") != std::string_view::npos)
      return false;
    return std::ranges::any_of(alphabet_, is_usual_floor) ||
           text.find_first_of("01") != std::string_view::npos ||
           std::ranges::count(words, concat(syntax_.width)) != 0;
  }

  /// Whether a line numbers the columns, as "0123456" does.
  [[nodiscard]] bool is_a_ruler(std::size_t at) const {
    const std::string_view text = trimmed(lines_[at].text);
    return !is_digit(syntax_.main) && (text.starts_with("012") || text.starts_with("123")) &&
           std::ranges::all_of(text, [](char c) { return is_digit(c); });
  }

  /// Whether a line and both of its neighbours are whole rows of a maze with no outer wall.
  [[nodiscard]] bool is_inside_an_open_maze(std::size_t at) const {
    const auto fits = [&](std::size_t line) {
      return row(line).size() == length_ && fits_an_open_maze(line) && !is_solid(line);
    };
    return at > 0 && at + 1 < lines_.size() && fits(at - 1) && fits(at) && fits(at + 1);
  }

  [[nodiscard]] bool is_row(std::size_t at) const {
    const std::u32string text = row(at);
    if (width_of(text) == 0) return is_a_row_of_spaces(text.size());
    if (is_header_line(lines_, at, rows_are_digits_)) return is_inside_an_open_maze(at);
    if (in_block_[at] && is_among(syntax_.main, text)) return true;
    if (has_word(text, syntax_.letters)) return false;
    const auto strange = static_cast<std::size_t>(std::ranges::count_if(
        text, [&](char32_t c) { return !is_known(c) && !is_cost(c) && !is_mark(c); }));
    if (strange == 0) return true;
    const bool has_known = text.find_first_of(alphabet_) != npos;
    return has_known && (2 * strange <= text.size() || text.find(syntax_.main) != npos);
  }

  /// Whether the row is an outer wall, spaced or not.
  [[nodiscard]] bool is_solid(std::size_t at) const {
    const std::u32string text = row(at);
    const std::size_t first = text.find(syntax_.main);
    if (first == npos) return false;
    const auto walls = static_cast<std::size_t>(std::ranges::count(text, syntax_.main));
    const bool packed = text.find(std::u32string(2, syntax_.main)) != npos;
    return walls >= min_outer_wall_tiles &&
           walls * (packed ? 100 : 200) >=
               min_outer_wall_percent *
                   (std::max(width_of(text), syntax_.width) - std::min(first, indent_));
  }

  /// Whether two ranges are separate rectangles. They are if their widths differ, or if their
  /// heights are equal, like two floors, and they do not share one outer wall.
  [[nodiscard]] bool are_two_rectangles(LineRange upper, LineRange lower) const {
    const auto is_rectangle = [&](LineRange range) {
      const std::size_t width = row(range.begin).size();
      for (std::size_t at = range.begin; at < range.end; ++at) {
        const std::u32string text = row(at);
        if (text.size() != width || is_among(' ', text)) return false;
      }
      return range.size() > 1;
    };
    if (!is_rectangle(upper) || !is_rectangle(lower)) return false;
    const bool has_one_outer_wall = is_solid(upper.begin) && is_solid(lower.end - 1) &&
                                    !is_solid(upper.end - 1) && !is_solid(lower.begin);
    return row(upper.begin).size() != row(lower.begin).size() ||
           (upper.size() == lower.size() && !has_one_outer_wall);
  }

  [[nodiscard]] bool belong_together(LineRange upper, LineRange lower) const {
    if (upper.size() >= min_maze_rows && lower.size() >= min_maze_rows && is_solid(upper.end - 1) &&
        is_solid(lower.begin)) {
      return false;
    }
    if (are_two_rectangles(upper, lower)) return false;
    const bool double_spaced = upper.size() == 1 && lower.size() == 1;
    return double_spaced ||
           (!is_stray(upper.end - 1, lower.begin) && !is_stray(lower.begin, upper.end - 1));
  }

  /// Whether a line at the edge of a range is not a row, but a size, a ruler or similar. `inner` is
  /// the next line inwards.
  [[nodiscard]] bool is_stray(std::size_t at, std::size_t inner) const {
    const std::u32string text = row(at);
    const bool full = width_of(text) == syntax_.width || width_of(text) == widest_ ||
                      text.size() == syntax_.width || (in_block_[at] && in_block_[inner]);
    const auto is_own = [&](char32_t c) { return is_known(c) || is_mark(c); };
    const bool has_main = text.find(syntax_.main) != npos;
    if (std::ranges::all_of(text, is_own)) {
      const bool is_fragment =
          width_of(text) * 2 < syntax_.width && std::ranges::none_of(text, is_mark);
      return !full && is_fragment && (is_digit(syntax_.main) || is_solid(inner));
    }
    if (is_digit(syntax_.main) && text.find(U' ') != npos && row(inner).find(U' ') == npos)
      return true;
    if (has_main) return !full && is_solid(inner);
    const bool only_costs =
        std::ranges::all_of(text, [&](char32_t c) { return is_own(c) || is_cost(c); });
    const bool has_mark = std::ranges::any_of(text, is_mark);
    const bool is_row_of_costs = only_costs && (has_mark || text.size() == length_);
    return !(full || is_row_of_costs) || (!has_mark && is_solid(inner));
  }

  /// Whether most rows have a wall in both of the outermost columns that are not blank.
  [[nodiscard]] bool has_side_walls(LineRange range) const {
    std::size_t left = npos;
    std::size_t right = 0;
    Tally<std::pair<std::size_t, std::size_t>> outermost_walls;
    for (std::size_t at = range.begin; at < range.end; ++at) {
      const std::u32string text = row(at);
      left = std::min(left, text.find_first_not_of(U' '));
      right = std::max(right, width_of(text));
      outermost_walls.add({text.find(syntax_.main), text.rfind(syntax_.main)});
    }
    return 2 * outermost_walls.count({left, right - 1}) > range.size();
  }

  /// Whether a line could be any row of a maze that has a blank floor and no outer wall.
  [[nodiscard]] bool fits_an_open_maze(std::size_t at) const {
    if (is_digit(syntax_.main) || std::ranges::any_of(alphabet_, is_usual_floor)) return false;
    const std::u32string text = row(at);
    if (width_of(text) == 0) return is_a_row_of_spaces(text.size());
    return std::ranges::all_of(text, [&](char32_t c) {
      return c == ' ' || c == syntax_.main || is_mark(c) || (is_cost(c) && text.size() == length_);
    });
  }

  void trim(LineRange& range) const {
    const bool is_open = !has_side_walls(range);
    const auto drops = [&](std::size_t at, std::size_t inner) {
      if (is_open && fits_an_open_maze(at)) return false;
      if (lines_[at].is_blank())
        return !is_a_row_of_spaces(lines_[at].text.size()) || is_solid(inner);
      return is_stray(at, inner) || is_a_line_of_numbers(at) || is_a_ruler(at);
    };
    while (range.size() > 1 && drops(range.begin, range.begin + 1)) ++range.begin;
    while (range.size() > 1 && drops(range.end - 1, range.end - 2)) --range.end;
    if (range.size() == 1 && std::ranges::count_if(row(range.begin), is_mark_letter) < 2)
      range.end = range.begin;
  }

  std::span<const Line> lines_;
  std::vector<bool> in_block_;
  TileSyntax syntax_;
  std::size_t indent_ = 0;  ///< The most common indent of a row.
  std::size_t length_ = 0;  ///< The most common length of a row, with its trailing spaces.
  std::size_t widest_ = 0;

  bool rows_are_digits_ = false;  ///< The rows are digits with nothing between them.
  std::u32string alphabet_;
};

}  // namespace

std::u32string TileSyntax::row_of(const Line& line) const {
  std::u32string text = characters_of(line);
  if (text.find_first_of(U"<>") != npos || has_word(text, letters)) {
    if (text.size() > width + 1 && text[width] == ' ' && text[width - 1] == main &&
        has_word(std::u32string_view(text).substr(width), letters)) {
      text.resize(width);
    }
    // An arrow with a shaft is one mark, unless its shaft is the floor.
    if (text.find(main) != npos && text.find_first_of(U"<>") != npos && !dashes_are_floor)
      shorten_labels(text);
  }
  return text;
}

Candidates find_tiles(std::span<const Line> lines, const ReadOptions& options) {
  const RowFinder finder(lines, options.wall);
  Candidates candidates;
  for (const LineRange range : finder.ranges()) {
    std::size_t width = 0;
    for (std::size_t at = range.begin; at < range.end; ++at)
      width = std::max(width, width_of(finder.row(at)));
    if (width > 0) candidates.push_back({lines, range, range.size(), width, finder.syntax()});
  }
  return candidates;
}

}  // namespace hedgerow
