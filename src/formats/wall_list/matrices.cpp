// Parses the wall lists that are matrices of numbers.

#include <algorithm>
#include <array>
#include <bitset>

#include "base/limits.hpp"
#include "formats/wall_bits.hpp"
#include "formats/wall_list/places.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/stated_numbers.hpp"

namespace hedgerow {
namespace {

/// A file with more text than this beside its matrices is something else.
constexpr std::size_t max_other_text_bytes = 500;
/// Tiles have fewer kinds of value than this.
constexpr std::size_t min_different_codes = 6;
constexpr std::size_t min_codes_in_a_row = 3;
/// Fewer cells than this could agree with their neighbours by chance.
constexpr std::size_t min_coded_cells = 16;
constexpr std::uint8_t all_sides = 15;

/// Returns the 0s and 1s of a row of a matrix, or nothing for any other line.
std::string bits_on(const Line& line) {
  if (line.text.find_first_not_of("01 ,;\t") != npos) return {};
  std::string bits(line.text);
  std::erase_if(bits, [](char c) { return !is_digit(c); });
  return bits;
}

/// Whether a line that is not all 0s and 1s could be a row of tiles with marks or a path in it.
bool is_like_tiles(const Line& line, std::size_t width) {
  std::u32string symbols = to_code_points(line.text);
  if (has_word(symbols)) return false;
  std::erase_if(symbols, [](char32_t c) { return is_among(c, U" ,;\t-="); });
  return symbols.size() == width || symbols.find_first_of(U"01") != npos;
}

/// Whether the matrices have the outer wall where a matrix of right walls and one of bottom walls
/// would, apart from an opening. Two mazes of tiles would also have it at the top and on the left.
bool are_right_and_bottom(std::span<const std::string> right, std::span<const std::string> bottom) {
  const auto is_closed = [](std::string_view line) { return std::ranges::count(line, '0') <= 1; };
  const auto column = [](std::span<const std::string> rows, std::size_t x) {
    std::string found;
    for (const std::string& row : rows) found += row[x];
    return found;
  };
  const std::size_t last = right[0].size() - 1;
  const std::string outer = column(right, last) + bottom.back();
  return is_closed(outer) &&
         !is_closed(right.front() + right.back() + column(bottom, 0) + column(bottom, last));
}

/// Returns the codes of a row of cells, or none for any other line. A code is four binary digits,
/// or a number up to 15.
std::vector<std::uint8_t> codes_on(const Line& line) {
  if (line.text.find_first_not_of("0123456789 \t,;-[]") != npos) return {};
  std::string text(line.text);
  std::ranges::replace_if(text, std::not_fn(is_digit), ' ');
  std::vector<std::uint8_t> codes;
  for (const std::string_view word : split_words(text)) {
    const bool is_binary = word.size() == 4 && word.find_first_not_of("01") == npos;
    const std::uint64_t code = is_binary ? std::bitset<4>(std::string(word)).to_ulong()
                                         : to_whole(word).value_or(UINT8_MAX);
    if (code > all_sides) return {};
    codes.push_back(static_cast<std::uint8_t>(code));
  }
  return codes;
}

/// Finds the side that each bit stands for, which is the only order in which all the cells agree
/// with their neighbours.
std::optional<WallBits> in_order_of_sides(const WallBits& codes) {
  std::optional<WallBits> found;
  std::array<int, 4> sides{north, east, south, west};
  do {
    WallBits bits{codes.size, {}};
    for (const std::uint8_t code : codes.cells) {
      unsigned walls = 0;
      for (int bit = 0; bit < 4; ++bit) walls |= (code >> bit & 1U) << sides[bit];
      bits.cells.push_back(static_cast<std::uint8_t>(walls));
    }
    if (!bits.disagreements().empty()) continue;
    if (found) return std::nullopt;
    found = std::move(bits);
  } while (std::ranges::next_permutation(sides).found);
  return found;
}

}  // namespace

WallList places_in_matrices(std::span<const Line> lines) {
  WallList list;
  std::vector<std::string> rows;
  std::size_t breaks = 0;
  std::size_t rows_before_the_break = 0;
  bool follows_a_row = false;
  for (const Line& line : lines) {
    const std::string bits = bits_on(line);
    // A size such as "10 10" has only these digits too.
    const bool is_row = bits.size() > 2 && split_words(line.text).size() != 2;
    if (is_row && !follows_a_row && !rows.empty()) {
      ++breaks;
      rows_before_the_break = rows.size();
    }
    follows_a_row = is_row;
    if (is_row && !rows.empty() && bits.size() != rows[0].size()) return {};
    if (is_row) rows.push_back(bits);
    if (!is_row) list.other_text += concat(line.text, '\n');
    const bool may_be_tiles = bits.empty() && !rows.empty() && is_like_tiles(line, rows[0].size());
    if (may_be_tiles || list.other_text.size() > max_other_text_bytes) return {};
  }
  const std::size_t height = rows.size() / 2;
  if (height < 2 || rows.size() % 2 != 0 || breaks > 1) return {};
  const std::vector<int> size = bare_numbers(lines[0].text);
  const bool has_size = std::ranges::is_permutation(
      size, std::array{static_cast<int>(height), static_cast<int>(rows[0].size())});
  if (breaks == 1 ? rows_before_the_break != height : !has_size) return {};
  std::span<const std::string> right = std::span(rows).first(height);
  std::span<const std::string> bottom = std::span(rows).last(height);
  if (!are_right_and_bottom(right, bottom)) std::swap(right, bottom);
  if (!are_right_and_bottom(right, bottom)) return {};

  for_each_point(checked_maze_size(rows[0].size(), height), [&](Point cell) {
    const unsigned walls = (right[cell.y][cell.x] == '1' ? 1U << east : 0) |
                           (bottom[cell.y][cell.x] == '1' ? 1U << south : 0);
    list.places.push_back({.x = cell.x,
                           .y = cell.y,
                           .listed_sides = 1U << east | 1U << south,
                           .true_sides = static_cast<std::uint8_t>(walls),
                           .true_is_wall = true});
  });
  return list;
}

WallList places_in_codes(std::span<const Line> lines) {
  WallList list;
  std::vector<std::uint8_t> codes;
  std::bitset<all_sides + 1> is_used;
  const std::size_t width = codes_on(lines[lines.size() / 2]).size();
  bool has_ended = false;
  for (const Line& line : lines) {
    const std::vector<std::uint8_t> row = codes_on(line);
    if (row.size() == width && has_ended) return {};
    has_ended = has_ended || (row.size() != width && !codes.empty() && !line.is_blank());
    if (row.size() == width) codes.insert(codes.end(), row.begin(), row.end());
    if (row.size() != width) list.other_text += concat(line.text, '\n');
    for (const std::uint8_t code : row) is_used.set(code);
    // A large matrix of tiles is given up early.
    if (width < min_codes_in_a_row || list.other_text.size() > max_other_text_bytes ||
        (codes.size() > max_other_text_bytes + 2 * width && is_used.count() < min_different_codes))
      return {};
  }
  if (is_used.count() < min_different_codes || codes.size() < std::max(2 * width, min_coded_cells))
    return {};
  const auto bits = in_order_of_sides({checked_maze_size(width, codes.size() / width), codes});
  if (!bits) return {};
  for_each_point(bits->size, [&](Point cell) {
    list.places.push_back({.x = cell.x,
                           .y = cell.y,
                           .listed_sides = all_sides,
                           .true_sides = bits->cells[cell_at(bits->size, cell)]});
  });
  return list;
}

}  // namespace hedgerow
