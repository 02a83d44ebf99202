// Reads text in which each tile is a character, or two.

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <set>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/unicode.hpp"
#include "read/text/candidate.hpp"
#include "read/text/characters.hpp"
#include "read/text/find_maze.hpp"
#include "read/text/line_shapes.hpp"
#include "read/text/plain_text.hpp"
#include "read/text/symbols.hpp"
#include "read/text/tile_rows.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_row_symbols = 40;
/// What a line that has a symbol counts for in the choice of the main symbol.
constexpr int hash_weight = 7;
constexpr int usual_wall_weight = 6;
constexpr int mark_letter_weight = 1;
constexpr int other_symbol_weight = 2;
constexpr int min_recurring_lines = 2;
constexpr std::size_t min_outer_wall_tiles = 3;
constexpr int min_outer_wall_percent = 70;
constexpr std::size_t min_maze_rows = 3;

std::u32string characters_of(const Line& line) {
  std::u32string text = to_code_points(line.text);
  std::ranges::replace(text, U'\t', U' ');
  return text;
}

/// The column after the last character that is not blank.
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

/// Which lines of a file are rows of tiles: those in the small alphabet that most lines share.
class RowFinder {
 public:
  RowFinder(std::span<const Line> lines, std::string_view named_walls)
      : lines_(lines), in_block_(lines_in_blocks(lines)), alphabet_(to_code_points(named_walls)) {
    learn_alphabet();
  }

  [[nodiscard]] std::vector<Run> runs() const {
    if (main_ == 0) return {};
    std::vector<Run> found = find_runs(
        lines_, [&](std::size_t at) { return is_row(at); },
        [&](Run upper, Run lower) { return belong_together(upper, lower); });
    for (Run& run : found) trim(run);
    std::erase_if(found, [](Run run) { return run.size() == 0; });
    return found;
  }

  /// A line's characters, less any legend beside the maze.
  [[nodiscard]] std::u32string row(std::size_t at) const {
    std::u32string text = characters_of(lines_[at]);
    if (text.find_first_of(U"<>") != npos || has_word(text, letters_)) {
      if (text.size() > width_ + 1 && text[width_] == ' ' && text[width_ - 1] == main_ &&
          has_word(std::u32string_view(text).substr(width_), letters_)) {
        text.resize(width_);
      }
      // An arrow with a shaft is one mark, unless its shaft is the floor.
      if (text.find(main_) != npos && !has_word(text, letters_) && !dashes_are_floor_) {
        shorten_labels(text);
      }
    }
    return text;
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] char32_t main_symbol() const { return main_; }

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
      if (weight > best) main_ = c;
      best = std::max(best, weight);
    }

    Tally<char32_t> beside_main;
    Tally<std::size_t> widths;
    Tally<std::size_t> lengths;
    Tally<std::size_t> indents;
    std::array<std::size_t, 2> columns_by_gaps{};
    for (const auto& [symbols, indent, width, length, has_gaps] : plain_lines) {
      if (!is_among(main_, symbols)) continue;
      widths.add(width);
      lengths.add(length);
      indents.add(indent);
      widest_ = std::max(widest_, width);
      columns_by_gaps[has_gaps ? 1 : 0] += width;
      for (const char32_t c : symbols) beside_main.add(c);
    }
    width_ = widths.commonest();
    length_ = lengths.commonest();
    indent_ = indents.commonest();
    rows_are_digits_ = is_digit(main_) && columns_by_gaps[0] > columns_by_gaps[1];
    dashes_are_floor_ = 2 * beside_main.count('-') > beside_main.count(main_);
    for (const auto& [c, count] : beside_main.counts()) {
      const bool recurs =
          count >= min_recurring_lines && (!is_digit(c) || !is_usual_wall(main_) || c <= '1');
      if (c == main_ || recurs || is_usual_floor(c) || c == '1') alphabet_ += c;
      if (is_letter(c) && 2 * count >= beside_main.count(main_)) letters_ += c;
    }
  }

  [[nodiscard]] bool is_known(char32_t c) const { return c == ' ' || is_among(c, alphabet_); }
  [[nodiscard]] bool is_cost(char32_t c) const {
    return is_among(main_, U"#.~") && is_among(c, U"~:.23456789");
  }
  static bool is_mark(char32_t c) { return is_mark_letter(c) || arrow_direction(c); }

  [[nodiscard]] bool is_a_row_of_spaces(std::size_t length) const {
    return (length == width_ || length == length_) && main_ != '0' && main_ != '1';
  }

  /// A size or a position, as in "13 19". A row of costs can look the same, but only in a maze
  /// whose floor is blank, and it will hardly hold the maze's own width.
  [[nodiscard]] bool is_a_line_of_numbers(std::size_t at) const {
    const std::string_view text = lines_[at].text;
    const auto words = split_words(text);
    const bool has_wide_gaps =
        trimmed(text).find("   ") != std::string_view::npos && text.size() == width_;
    if (is_digit(main_) || words.size() < 2 || has_wide_gaps ||
        text.find_first_not_of("0123456789 \t") != std::string_view::npos)
      return false;
    return is_among('.', alphabet_) || text.find_first_of("01") != std::string_view::npos ||
           std::ranges::count(words, concat(width_)) != 0;
  }

  [[nodiscard]] bool is_row(std::size_t at) const {
    const std::u32string text = row(at);
    if (width_of(text) == 0) return is_a_row_of_spaces(text.size());
    if (is_header_line(lines_, at, rows_are_digits_)) return false;
    if (in_block_[at] && is_among(main_, text)) return true;
    if (has_word(text, letters_)) return false;
    const auto strange = static_cast<std::size_t>(std::ranges::count_if(
        text, [&](char32_t c) { return !is_known(c) && !is_cost(c) && !is_mark(c); }));
    if (strange == 0) return true;
    const bool has_known = text.find_first_of(alphabet_) != npos;
    return has_known && (2 * strange <= text.size() || text.find(main_) != npos);
  }

  /// Whether the row is an outer wall, spaced or not.
  [[nodiscard]] bool is_solid(std::size_t at) const {
    const std::u32string text = row(at);
    const std::size_t first = text.find(main_);
    if (first == npos) return false;
    const auto walls = static_cast<std::size_t>(std::ranges::count(text, main_));
    const bool packed = text.find(std::u32string(2, main_)) != npos;
    return walls >= min_outer_wall_tiles &&
           walls * (packed ? 100 : 200) >=
               min_outer_wall_percent *
                   (std::max(width_of(text), width_) - std::min(first, indent_));
  }

  /// Whether each is whole in itself: of its own width, or as high as the other, like two floors.
  [[nodiscard]] bool are_two_rectangles(Run upper, Run lower) const {
    const auto is_rectangle = [&](Run run) {
      const std::size_t width = row(run.begin).size();
      for (std::size_t at = run.begin; at < run.end; ++at) {
        const std::u32string text = row(at);
        if (text.size() != width || is_among(' ', text)) return false;
      }
      return run.size() > 1;
    };
    if (!is_rectangle(upper) || !is_rectangle(lower)) return false;
    const bool has_one_outer_wall = is_solid(upper.begin) && is_solid(lower.end - 1) &&
                                    !is_solid(upper.end - 1) && !is_solid(lower.begin);
    return row(upper.begin).size() != row(lower.begin).size() ||
           (upper.size() == lower.size() && !has_one_outer_wall);
  }

  [[nodiscard]] bool belong_together(Run upper, Run lower) const {
    if (upper.size() >= min_maze_rows && lower.size() >= min_maze_rows && is_solid(upper.end - 1) &&
        is_solid(lower.begin)) {
      return false;
    }
    if (are_two_rectangles(upper, lower)) return false;
    const bool double_spaced = upper.size() == 1 && lower.size() == 1;
    return double_spaced ||
           (!is_stray(upper.end - 1, lower.begin) && !is_stray(lower.begin, upper.end - 1));
  }

  /// Whether a line at the edge of a run is a size, a ruler or the like. `inner` is next to it.
  [[nodiscard]] bool is_stray(std::size_t at, std::size_t inner) const {
    const std::u32string text = row(at);
    const bool full = width_of(text) == width_ || width_of(text) == widest_ ||
                      text.size() == width_ || (in_block_[at] && in_block_[inner]);
    const auto is_own = [&](char32_t c) { return is_known(c) || is_mark(c); };
    const bool has_main = text.find(main_) != npos;
    if (std::ranges::all_of(text, is_own)) {
      const bool is_scrap = width_of(text) * 2 < width_ && std::ranges::none_of(text, is_mark);
      return !full && is_scrap && (is_digit(main_) || is_solid(inner));
    }
    if (is_digit(main_) && text.find(U' ') != npos && row(inner).find(U' ') == npos) return true;
    if (has_main) return !full && is_solid(inner);
    const bool only_costs =
        std::ranges::all_of(text, [&](char32_t c) { return is_own(c) || is_cost(c); });
    const bool has_mark = std::ranges::any_of(text, is_mark);
    return !(full || (only_costs && has_mark)) || (!has_mark && is_solid(inner));
  }

  void trim(Run& run) const {
    const auto drops = [&](std::size_t at, std::size_t inner) {
      if (lines_[at].is_blank())
        return !is_a_row_of_spaces(lines_[at].text.size()) || is_solid(inner);
      return is_stray(at, inner) || is_a_line_of_numbers(at);
    };
    while (run.size() > 1 && drops(run.begin, run.begin + 1)) ++run.begin;
    while (run.size() > 1 && drops(run.end - 1, run.end - 2)) --run.end;
    if (run.size() == 1 && std::ranges::count_if(row(run.begin), is_mark_letter) < 2)
      run.end = run.begin;
  }

  std::span<const Line> lines_;
  std::vector<bool> in_block_;
  char32_t main_ = 0;  ///< The symbol in most lines, which is usually the wall.
  // Those of most rows. The length includes trailing spaces.
  std::size_t indent_ = 0;
  std::size_t width_ = 0;
  std::size_t length_ = 0;
  std::size_t widest_ = 0;
  bool dashes_are_floor_ = false;
  bool rows_are_digits_ = false;  ///< With nothing between them.
  std::u32string alphabet_;
  std::u32string letters_ = U"SE";
};

}  // namespace

Candidates find_tiles(std::span<const Line> lines, const ReadOptions& options) {
  const auto finder = std::make_shared<const RowFinder>(lines, options.wall);
  Candidates candidates;
  for (const Run run : finder->runs()) {
    std::size_t width = 0;
    for (std::size_t at = run.begin; at < run.end; ++at)
      width = std::max(width, width_of(finder->row(at)));
    if (width == 0) continue;
    const auto read = [finder, lines, run, &options](const Surroundings& around) {
      // A plain maze reads the same under a title, in quotes or among other mazes.
      if (auto plain = read_plain_text(lines.subspan(run.begin, run.size()), options))
        return std::move(*plain);
      std::vector<TileRow> rows;
      for (std::size_t at = run.begin; at < run.end; ++at)
        rows.push_back({finder->row(at), &lines[at]});
      return read_tile_rows(std::move(rows), finder->main_symbol(), options, around);
    };
    candidates.push_back(
        {lines[run.begin].number, lines[run.end - 1].number, run.size(), width, read});
  }
  return candidates;
}

}  // namespace hedgerow
