#include "read/text/exact_text.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/unicode.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/tile_ends.hpp"
#include "read/text/unmistakable.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view block = "██";

/// How one format spells a row.
struct Spelling {
  Format format;
  std::string_view wall;
  /// Turns the row into `text`, or returns false.
  bool (*to_text)(std::string_view row, std::string& text);
};

bool from_text(std::string_view row, std::string& text) {
  text = row;
  return true;
}

bool from_parted(std::string_view row, char between, std::string& text) {
  text.clear();
  for (std::size_t at = 0; at < row.size(); at += 2) {
    if (at + 1 < row.size() && row[at + 1] != between) return false;
    text += row[at];
  }
  return row.size() % 2 == 1;
}

bool from_spaced(std::string_view row, std::string& text) { return from_parted(row, ' ', text); }

bool from_csv_of_hashes(std::string_view row, std::string& text) {
  if (!from_parted(row, ',', text) || text.find_first_not_of("#.*SE") != npos) return false;
  std::ranges::replace(text, '*', '.');
  return true;
}

bool from_csv_of_ones(std::string_view row, std::string& text) {
  if (!from_parted(row, ',', text) || text.find_first_not_of("10.SE") != npos) return false;
  for (char& c : text) c = c == '1' ? '#' : c == '0' ? ' ' : c;
  return true;
}

bool from_blocks(std::string_view row, std::string& text) {
  text.clear();
  while (!row.empty()) {
    const bool is_wall = row.starts_with(block);
    const std::string_view tile = row.substr(0, is_wall ? block.size() : 2);
    if (!is_wall && tile != "  " && tile != ".." && tile != "S " && tile != "E ") return false;
    text += is_wall ? '#' : tile[0];
    row.remove_prefix(tile.size());
  }
  return true;
}

/// Where a file fits two, as blanks do, only one of them calls its grid unmistakable.
constexpr auto syntaxes = std::to_array<Spelling>({{Format::spaced, "#", from_spaced},
                                                   {Format::text, "#", from_text},
                                                   {Format::blocks, "█", from_blocks},
                                                   {Format::csv, "1", from_csv_of_ones},
                                                   {Format::csv, "#", from_csv_of_hashes}});

struct Parsed {
  Grid grid;
  BitRows dots{};  ///< Empty if there are none.
  bool has_blanks = false;
};

bool lay_row(std::string_view text, int y, Parsed& parsed) {
  Grid& grid = parsed.grid;
  for (int x = 0; x < grid.size().width; ++x) {
    const char c = text[x];
    if (c == '#') continue;
    grid.floor.set({x, y}, true);
    if (c == '.' && parsed.dots.size().height == 0) parsed.dots = BitRows(grid.size());
    if (c == '.') parsed.dots.set({x, y}, true);
    parsed.has_blanks = parsed.has_blanks || c == ' ';
    const Cell tile = grid.cell({x, y});
    if (c == 'E') {
      grid.ends.goals.push_back(tile);
    } else if (c == 'S' ? std::exchange(grid.ends.start, tile).has_value()
                        : !read_floor_symbol(c, grid.costs, tile)) {
      return false;
    }
  }
  return true;
}

std::optional<Parsed> parse(std::span<const Line> lines, const Spelling& spelling) {
  std::string text;
  if (!spelling.to_text(lines[0].text, text) || text.empty()) return std::nullopt;
  const std::size_t width = text.size();
  if (std::ranges::any_of(lines, [&](const Line& line) { return line.text.size() < width; }))
    return std::nullopt;
  Parsed parsed{Grid(checked_grid_size(width, lines.size()))};
  for (int y = 0; y < std::ssize(lines); ++y) {
    if (!spelling.to_text(lines[y].text, text) || text.size() != width || !lay_row(text, y, parsed))
      return std::nullopt;
  }
  return parsed;
}

/// Such as the summary under a solved maze.
bool is_caption(const Line& line) {
  return line.text.find_first_of("#\xE2") == npos && has_word(to_code_points(line.text), U"SE");
}

}  // namespace

std::optional<Reading> read_exact_text(std::span<const Line> lines) {
  bool has_caption = false;
  while (!lines.empty() && (lines.back().text.empty() || is_caption(lines.back()))) {
    has_caption = has_caption || !lines.back().text.empty();
    lines = lines.first(lines.size() - 1);
  }
  if (lines.empty()) return std::nullopt;
  for (const Spelling& spelling : syntaxes) {
    std::optional<Parsed> parsed = parse(lines, spelling);
    if (!parsed || !round_trips(parsed->grid, parsed->dots, spelling.format)) continue;
    Grid& grid = parsed->grid;
    const bool is_of_ones = spelling.wall == "1";
    const bool is_marked = grid.ends.start && !grid.ends.goals.empty();
    // A caption might name the ends.
    if ((is_of_ones && !ones_are_clearly_wall(grid)) || (has_caption && !is_marked)) continue;

    ReadAs as{.format = spelling.format};
    if (grid.floor.count() < grid.size().area()) as.wall = spelling.wall;
    if (parsed->has_blanks) {
      as.floor += is_of_ones ? '0' : ' ';
    } else if (parsed->dots.size().height > 0) {
      as.floor += '.';
    }
    record_own_marks(grid.ends, as);
    add_missing_ends(grid, as);
    return Reading{{std::move(grid)}, std::move(as)};
  }
  return std::nullopt;
}

}  // namespace hedgerow
