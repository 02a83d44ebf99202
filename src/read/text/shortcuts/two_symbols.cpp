// Streams a large grid of two symbols into bits. The meaning of the symbols is then scored as for
// any grid, but on a sample that is made of the grid's four corners.

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "model/access.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/interpret/symbols.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view delimiters = ",;\t";
/// The side of each corner in the sample. A grid that is smaller than `min_side` is not streamed.
constexpr int sample_side = 24;
constexpr int min_side = 4 * sample_side;
constexpr std::size_t max_marks = 2;
/// Other bytes need the full reader: brackets and quotes may wrap the rows, and a digit above 1 is
/// a cost if the walls are `#`.
constexpr std::string_view symbol_bytes = "#%@*.-_01XxOoWw ";

class TwoSymbolReader {
 public:
  /// Returns false if the file does not begin with rows of two symbols.
  bool begin(std::string_view opening, std::uint64_t size_hint) {
    const std::size_t end = opening.find('\n');
    if (end == npos || end < min_side) return false;
    if (delimiters.find(opening[1]) != npos ||
        (opening[1] == ' ' && opening.find_first_not_of("01 SE\r\n") == npos))
      delimiter_ = opening[1];
    std::array<std::size_t, 256> counts{};
    for (const char c : opening.substr(0, 16 * end)) ++counts[static_cast<unsigned char>(c)];
    for (const char c : {'\n', '\r', delimiter_}) counts[static_cast<unsigned char>(c)] = 0;
    for (char& symbol : symbols_) {
      auto* const most_common = std::ranges::max_element(counts);
      symbol = static_cast<char>(most_common - counts.begin());
      if (std::exchange(*most_common, 0) == 0 || symbol_bytes.find(symbol) == npos) return false;
    }
    // Blanks at the left may be an indent, and between delimiters they are empty fields.
    if (std::ranges::count(symbols_, ' ') != 0 && (delimiter_ != 0 || opening[0] == ' '))
      return false;
    length_ = end - (opening[end - 1] == '\r' ? 1 : 0);
    const auto width = static_cast<int>(delimiter_ != 0 ? (length_ + 1) / 2 : length_);
    bits_ = BitRows({width, 0});
    Access::reserve_rows(
        bits_, static_cast<int>(
                   std::min(size_hint / (end + 1) + 1, max_tiles / (Access::stride(bits_) * 64))));
    return width >= min_side && (delimiter_ == 0 || length_ % 2 == 1);
  }

  bool add_row(std::span<const char> line) {
    has_ended_ = has_ended_ || line.empty();
    if (has_ended_ || line.size() != length_) return line.empty();
    const auto [width, y] = bits_.size();
    checked_grid_size(width, y + 1);
    const std::span<Word> row = Access::add_row(bits_);
    const int pitch = delimiter_ != 0 ? 2 : 1;
    for (std::size_t i = 0; i * 64 < length_; ++i) {
      const char* const bytes = line.data() + i * 64;
      const Word present = inside_row(static_cast<int>(length_), i);
      const Word tiles = pitch == 2 ? present & even_bits : present;
      if (pitch == 2 && (present & odd_bits & ~match_bytes(bytes, delimiter_)) != 0) return false;
      const Word second = match_bytes(bytes, symbols_[1]) & tiles;
      row[i / pitch] |= pitch == 2 ? gather_bits(second) << (i % 2 * 32) : second;
      for (Word rest = tiles & ~(second | match_bytes(bytes, symbols_[0])); rest != 0;
           rest &= rest - 1) {
        const int at = std::countr_zero(rest);
        if (marks_.size() == max_marks || !is_mark(bytes[at])) return false;
        marks_.push_back({{static_cast<int>((i * 64 + at) / pitch), y}, bytes[at]});
      }
    }
    return true;
  }

  std::optional<Reading> finish(const ReadOptions& options) && {
    const bool are_marks_unclear =
        marks_.size() == 1 || (marks_.size() == 2 && marks_[0].symbol == marks_[1].symbol);
    if (bits_.size().height < min_side || are_marks_unclear || has_margin() ||
        (delimiter_ == 0 && may_have_wide_tiles()))
      return std::nullopt;
    std::vector<Point> in_sample;
    const SymbolGrid symbols = sample(in_sample);
    std::optional<Reading> reading =
        read_symbols_if_certain(symbols, delimiter_ != 0 ? Format::csv : Format::text,
                                {.wall = options.wall.empty() ? wall_of_lattice() : options.wall});
    if (!reading || reading->read_as.wall.size() != 1) return std::nullopt;
    ReadAs& as = reading->read_as;
    const Ends ends = reading->puzzle.ends();
    if (as.wall[0] != symbols_[0] && as.wall[0] != symbols_[1]) return std::nullopt;

    Grid grid(as.wall[0] == symbols_[0] ? std::move(bits_) : walls_of(std::move(bits_)));
    for (std::size_t i = 0; i < marks_.size(); ++i) {
      const Cell tile = cell_at(symbols.size(), in_sample[i]);
      grid.floor.set(marks_[i].tile, true);
      if (ends.start == tile) grid.ends.start = grid.cell(marks_[i].tile);
      if (ends.goals == std::vector{tile}) grid.ends.goals = {grid.cell(marks_[i].tile)};
    }
    const bool are_marks_ends =
        has_both_ends(grid.ends) && as.start == EndSource::marks && as.goal == EndSource::marks;
    if (!marks_.empty() && !are_marks_ends) return std::nullopt;
    if (marks_.empty()) as.start = as.goal = EndSource::none;
    as.notes.clear();
    complete_tile_ends(grid, as);
    return Reading{{std::move(grid)}, std::move(as)};
  }

 private:
  struct EndMark {
    Point tile;
    char symbol;
  };

  static bool is_mark(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '2' && c <= '9');
  }

  /// Whether the grid has a margin. A margin of floor around a lattice looks like the outer wall of
  /// another lattice, with wall and floor swapped.
  [[nodiscard]] bool has_margin() const {
    const double share = border_wall_share(bits_);
    return share == 0 ? is_closed_within_a_margin(bits_)
                      : share == 1 && is_closed_within_a_margin(walls_of(bits_));
  }

  /// Whether the first 64 columns suggest two columns for each tile, or a space between tiles.
  [[nodiscard]] bool may_have_wide_tiles() const {
    Word any_odd = 0;
    Word all_odd = odd_bits;
    for (int y = 0; y < bits_.size().height; ++y) {
      const Word word = bits_.row(y)[0];

      any_odd |= word & odd_bits;
      all_odd &= word;
    }
    return has_doubled_columns(bits_, 1) || any_odd == 0 || all_odd == odd_bits;
  }

  /// Returns the symbol that is on every post and all around the edge, or an empty string. A sample
  /// cannot show this, because cutting a maze disconnects its corridors.
  [[nodiscard]] std::string wall_of_lattice() const {
    const Word wall = bits_.at({0, 0}) ? ~Word{0} : 0;
    for (int y = 0; y < bits_.size().height; ++y) {
      const auto row = bits_.row(y);
      for (std::size_t i = 0; y % 2 == 0 && i < row.size(); ++i) {
        if (((row[i] ^ wall) & even_bits & inside_row(bits_.size().width, i)) != 0) return "";
      }
    }
    const double share = border_wall_share(bits_);
    return is_closed(wall == 0 ? share : 1 - share) ? std::string(1, symbols_[wall & 1]) : "";
  }

  /// Joins the four corners. It leaves out an even number of rows and of columns, so that a lattice
  /// stays a lattice. A mark in the omitted part moves to where the corners meet. `marks` receives
  /// the marks' positions in the sample.
  SymbolGrid sample(std::vector<Point>& marks) const {
    const Size whole = bits_.size();
    const Size size{2 * sample_side + whole.width % 2, 2 * sample_side + whole.height % 2};
    const auto source = [](int at, int gap) { return at < sample_side ? at : at + gap; };
    const auto target = [](int at, int gap, int mark) {
      return at < sample_side          ? at
             : at >= sample_side + gap ? at - gap
                                       : sample_side - 8 * mark + at % 2;
    };
    const Point gap{whole.width - size.width, whole.height - size.height};
    for (const EndMark& mark : marks_) {
      const auto index = static_cast<int>(marks.size());
      marks.push_back({target(mark.tile.x, gap.x, index), target(mark.tile.y, gap.y, index)});
    }
    SymbolGrid symbols(size.width, size.height, [](Point) { return TextPosition{}; });
    for (Cell tile = 0; tile < size.area(); ++tile) {
      const Point p = point_of(size, tile);
      const auto mark = static_cast<std::size_t>(std::ranges::find(marks, p) - marks.begin());
      const bool is_second = bits_.at({source(p.x, gap.x), source(p.y, gap.y)});
      symbols.set(p, static_cast<char32_t>(mark < marks.size() ? marks_[mark].symbol
                                                               : symbols_[is_second ? 1 : 0]));
    }
    return symbols;
  }

  char delimiter_ = 0;
  std::array<char, 2> symbols_{};
  std::size_t length_ = 0;
  bool has_ended_ = false;
  BitRows bits_;  ///< Set for the second symbol.
  std::vector<EndMark> marks_;
};

}  // namespace

bool has_other_symbols(std::string_view opening) {
  // The first line may be a caption, so this looks at the two lines after it.
  std::string_view rows = opening.substr(opening.find('\n') + 1);
  rows = rows.substr(0, rows.find('\n', rows.find('\n') + 1));
  const auto is_own = [](char c) {
    return std::string_view("# .~:SE23456789\r\n").find(c) != npos;
  };
  const auto others = static_cast<std::size_t>(std::ranges::count_if(rows, std::not_fn(is_own)));
  // In Hedgerow's own text, dots are a path and spaces are the floor.
  const bool has_dots_for_floor =
      opening.find('.') != npos && opening.find_first_not_of("#.SE\r\n") == npos;
  return (10 * others > rows.size() || has_dots_for_floor) && opening.find('\n') >= min_side;
}

std::optional<Reading> stream_two_symbols(LineReader& lines, std::uint64_t size_hint,
                                          const ReadOptions& options) {
  TwoSymbolReader reader;
  if (!reader.begin(lines.opening(), size_hint)) return std::nullopt;
  while (const auto line = lines.next()) {
    if (!reader.add_row(*line)) return std::nullopt;
  }
  return lines.finished() ? std::move(reader).finish(options) : std::nullopt;
}

}  // namespace hedgerow
