#include "read/text/shortcuts/own_text.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/unicode.hpp"
#include "model/access.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/shortcuts/plain_maze.hpp"
#include "read/text/shortcuts/round_trip.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_caption_bytes = 1000;
constexpr int min_streamed_rows = 3;
constexpr std::size_t min_own_wall_tiles = 5;
constexpr std::size_t min_own_wall_percent = 40;

/// Turns rows in the `text` format into a grid, 64 tiles at a time.
class OwnTextParser {
 public:
  /// `rows_expected` is only a hint, which lets the memory be allocated once.
  OwnTextParser(int width, std::uint64_t rows_expected) : floor_({width, 0}) {
    rows_expected_ =
        static_cast<int>(std::min(rows_expected, max_tiles / (Access::stride(floor_) * 64)));
    Access::reserve_rows(floor_, rows_expected_);
  }

  /// Returns false if the row is too long, or has a foreign symbol or a second start. A short row
  /// is padded with floor. `overread_bytes` after the row must be readable. If `dots` is not
  /// empty, it receives a bit for each dot.
  bool add_row(std::string_view text, std::span<Word> dots = {}) {
    const auto [width, y] = floor_.size();
    if (text.size() > static_cast<std::size_t>(width)) return false;
    checked_grid_size(width, y + 1);
    // A file with short rows has more rows than its size suggested.
    if (y == rows_expected_) clear_spare_tile();
    const std::span<Word> row = Access::add_row(floor_);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Word present = inside_row(static_cast<int>(text.size()), i);
      const char* const bytes = text.data() + std::min(i * 64, text.size());
      const Word wall = match_bytes(bytes, '#') & present;
      row[i] = ~wall & inside_row(width, i);
      Word rest = present & ~(wall | match_bytes(bytes, ' '));
      if (rest == 0) continue;
      const Word dot = rest & match_bytes(bytes, '.');
      if (!dots.empty()) dots[i] = dot;
      for (rest &= ~dot; rest != 0; rest &= rest - 1) {
        const int x = static_cast<int>(i * 64) + std::countr_zero(rest);
        if (!add_symbol(text[x], cell_at(floor_.size(), {x, y}))) return false;
      }
    }
    has_blanks_ = has_blanks_ || text.find(' ') != npos;
    return true;
  }

  [[nodiscard]] int width() const { return floor_.size().width; }
  [[nodiscard]] bool has_blanks() const { return has_blanks_; }

  /// At least one row must have been added.
  Grid take_grid() {
    clear_spare_tile();
    Grid grid(std::move(floor_));
    grid.costs = std::move(costs_);
    grid.ends = std::move(ends_);
    return grid;
  }

 private:
  bool add_symbol(char symbol, Cell tile) {
    if (symbol == 'S') return !std::exchange(ends_.start, tile).has_value();
    if (symbol != 'E') {
      if (!costs_.any()) reserve_costs();
      return read_floor_symbol(symbol, costs_, tile);
    }
    ends_.goals.push_back(tile);
    return true;
  }

  /// Gives a cost to a spare tile just past the last one, so that all costs are allocated at once.
  void reserve_costs() {
    const std::uint64_t area = Size{width(), rows_expected_}.area();
    if (floor_.size().height > rows_expected_ || area >= max_tiles) return;
    spare_tile_ = static_cast<Cell>(area);
    costs_.set_mud(spare_tile_);
  }

  void clear_spare_tile() {
    if (spare_tile_ != no_cell) costs_.set(std::exchange(spare_tile_, no_cell), 1);
  }

  BitRows floor_;
  Costs costs_;
  Ends ends_;
  int rows_expected_ = 0;
  Cell spare_tile_ = no_cell;
  bool has_blanks_ = false;
};

/// Removes every second character in place, and returns the rest. Returns nothing unless all the
/// removed characters are `separator`.
std::optional<std::string_view> without_separators(std::span<char> row, char separator) {
  unsigned differences = 0;
  for (std::size_t i = 1; i < row.size(); i += 2) differences |= row[i] ^ separator;
  if (differences != 0) return std::nullopt;
  for (std::size_t i = 0; i < row.size(); i += 2) row[i / 2] = row[i];
  return std::string_view(row.data(), (row.size() + 1) / 2);
}

/// Whether a line is a title or a summary. A line with any of the `wall_bytes` is not.
bool is_caption(std::string_view text, std::string_view wall_bytes) {
  return text.find_first_of(wall_bytes) == npos && has_word(to_code_points(text), U"SE");
}

/// One way in which Hedgerow writes a row.
struct OwnSyntax {
  Format format;
  std::string_view wall;
  char separator = 0;
  std::string_view csv_symbols{};
};

/// A file may fit two of these, but then its grid round-trips in only one of them.
constexpr auto own_syntaxes = std::to_array<OwnSyntax>({{Format::spaced, "#", ' '},
                                                        {Format::text, "#"},
                                                        {Format::blocks, "█"},
                                                        {Format::csv, "1", ',', "10.SE"},
                                                        {Format::csv, "#", ',', "#.*SE"}});

bool blocks_to_text(std::string_view row, std::string& text) {
  constexpr std::string_view wall = "██";
  text.clear();
  while (!row.empty()) {
    const bool is_wall = row.starts_with(wall);
    const std::string_view tile = row.substr(0, is_wall ? wall.size() : 2);
    if (!is_wall && tile != "  " && tile != ".." && tile != "S " && tile != "E ") return false;
    text += is_wall ? '#' : tile[0];
    row.remove_prefix(tile.size());
  }
  return true;
}

/// Converts a row to the `text` format. Returns false if the row is not in this syntax.
bool row_to_text(std::string_view row, const OwnSyntax& syntax, std::string& text) {
  if (syntax.format == Format::blocks) return blocks_to_text(row, text);
  text = row;
  if (syntax.separator == 0) return true;
  if (row.size() % 2 == 0 || !without_separators(text, syntax.separator)) return false;
  text.resize((row.size() + 1) / 2);
  if (syntax.format != Format::csv) return true;
  if (text.find_first_not_of(syntax.csv_symbols) != npos) return false;
  std::ranges::replace(text, '1', '#');
  std::ranges::replace(text, '0', ' ');
  std::ranges::replace(text, '*', '.');
  return true;
}

std::optional<Reading> read_own_syntax(std::span<const Line> lines, const OwnSyntax& syntax,
                                       bool has_caption, bool is_named) {
  std::string text;
  if (!row_to_text(lines[0].text, syntax, text) || text.empty()) return std::nullopt;
  const std::size_t width = text.size();
  if (std::ranges::any_of(lines, [&](const Line& line) { return line.text.size() < width; }))
    return std::nullopt;
  BitRows dots(checked_grid_size(width, lines.size()));
  OwnTextParser parser(dots.size().width, lines.size());
  for (int y = 0; y < dots.size().height; ++y) {
    if (!row_to_text(lines[y].text, syntax, text) || text.size() != width) return std::nullopt;
    text.resize(width + overread_bytes);
    if (!parser.add_row({text.data(), width}, dots.row(y))) return std::nullopt;
  }
  const bool has_dots = dots.count() > 0;
  if (!has_dots) dots = {};
  Grid grid = parser.take_grid();

  const bool is_of_ones = syntax.wall == "1";
  if (!round_trips(grid, dots, syntax.format, is_named) ||
      (is_of_ones && !ones_are_clearly_wall(grid)))
    return std::nullopt;
  // The caption might name the missing ends.
  if (has_caption && !has_both_ends(grid.ends)) return std::nullopt;
  ReadAs as{.format = syntax.format};
  if (grid.floor.count() < grid.size().area()) as.wall = syntax.wall;
  if (parser.has_blanks()) {
    as.floor += is_of_ones ? '0' : ' ';
  } else if (has_dots) {
    as.floor += '.';
  }
  record_own_marks(grid.ends, as);
  add_missing_ends(grid, as);
  return Reading{{std::move(grid)}, std::move(as)};
}

bool is_outer_wall_row(std::string_view text) {
  return text.size() >= min_own_wall_tiles && text.starts_with('#') && text.ends_with('#') &&
         static_cast<std::size_t>(std::ranges::count(text, '#')) * 100 >=
             text.size() * min_own_wall_percent;
}

/// Returns nothing if the whole text could be read in another way than this streamed grid.
std::optional<Reading> reading_of_streamed(OwnTextParser& parser, Format format) {
  Grid grid = parser.take_grid();
  const bool is_unmarked = grid.ends == Ends{} && !grid.costs.any();
  if (grid.size().height < min_streamed_rows || !(has_both_ends(grid.ends) || is_unmarked))
    return std::nullopt;
  const bool is_nearly_plain = grid.ends.goals.size() == 1 && parser.has_blanks();
  if (format == Format::text && !is_nearly_plain && grid.size().width % 2 == 0 &&
      has_doubled_columns(grid.floor))
    return std::nullopt;
  ReadAs as{.format = format, .wall = "#", .floor = " "};
  record_own_marks(grid.ends, as);
  settle_tile_ends(grid, as, true);
  // A plain maze keeps the floor outside its outer wall, and is spaced only if it has such a wall.
  if (is_plain_maze(grid) && (!as.notes.empty() || !plain_maze_reads_back(grid, format)))
    return std::nullopt;
  return Reading{{std::move(grid)}, std::move(as)};
}

}  // namespace

std::optional<Reading> read_as_own_text(std::span<const Line> lines, const ReadOptions& options) {
  if (!options.wall.empty() || options.weights) return std::nullopt;
  bool has_caption = false;
  // In UTF-8, a solid block begins with the byte E2.
  while (!lines.empty() && (lines.back().text.empty() || is_caption(lines.back().text, "#\xE2"))) {
    has_caption = has_caption || !lines.back().text.empty();
    lines = lines.first(lines.size() - 1);
  }
  if (lines.empty()) return std::nullopt;
  for (const OwnSyntax& syntax : own_syntaxes) {
    const bool is_named = options.from == syntax.format;
    if (options.from && !is_named) continue;
    if (auto reading = read_own_syntax(lines, syntax, has_caption, is_named)) return reading;
  }
  return std::nullopt;
}

std::optional<Reading> stream_own_text(LineReader& lines, std::uint64_t size_hint) {
  std::optional<OwnTextParser> parser;
  bool is_spaced = false;
  bool has_ended = false;
  bool last_row_is_closed = false;
  while (const auto line = lines.next()) {
    const std::string_view text(line->data(), line->size());
    if (text.empty() || (text.size() <= max_caption_bytes && is_caption(text, "#\r"))) {
      has_ended = parser.has_value();
      continue;
    }
    if (has_ended || (!parser && !is_outer_wall_row(text))) return std::nullopt;
    if (!parser) {
      is_spaced = text.find("##") == npos;
      const Size size = checked_grid_size(is_spaced ? (text.size() + 1) / 2 : text.size(), 1);
      parser.emplace(size.width, size_hint / (text.size() + 1) + 1);
    }
    const std::optional<std::string_view> row = is_spaced ? without_separators(*line, ' ') : text;
    if (!row || !parser->add_row(*row) || row->find('#') == npos) return std::nullopt;
    last_row_is_closed =
        std::ssize(*row) == parser->width() && row->front() == '#' && row->back() == '#';
  }
  if (!parser || !lines.finished() || !last_row_is_closed) return std::nullopt;
  return reading_of_streamed(*parser, is_spaced ? Format::spaced : Format::text);
}

}  // namespace hedgerow
