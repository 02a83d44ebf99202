// Rows of values with something between them: CSV, tab-separated text and the insides of lists.

#include <algorithm>
#include <memory>
#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/csv_fields.hpp"
#include "read/text/candidate.hpp"
#include "read/text/characters.hpp"
#include "read/text/field_symbols.hpp"
#include "read/text/find_maze.hpp"
#include "read/text/symbols.hpp"
#include "read/text/table_margins.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_twin_table_rows = 3;
constexpr std::size_t max_stray_values = 4;
constexpr std::size_t max_header_values = 6;
constexpr std::size_t max_heading_rows = 4;
constexpr int min_full_rows_percent = 70;
constexpr std::ptrdiff_t alphabet_sample_values = 256;
constexpr int max_foreign_values = 2;
constexpr std::size_t min_sound_fields = 3;
constexpr int min_sound_fields_percent = 70;

/// Empty unless it is a row of digits, with perhaps walls, floor and ends among them.
Values characters_of(std::string_view row) {
  if (row.find_first_not_of("0123456789#.SE ") != npos) return {};
  Values characters;
  for (std::size_t i = 0; i < row.size(); ++i) characters.push_back(row.substr(i, 1));
  return characters;
}

class Table {
 public:
  Table(std::span<const Line> lines, char delimiter, Format format, bool are_weights)
      : lines_(lines),
        delimiter_(delimiter),
        format_(format),
        symbols_(std::make_shared<FieldSymbols>(are_weights)) {}

  /// Empty if the line is not a row.
  [[nodiscard]] Values values(std::size_t at) const {
    Values found = fields_of(at);
    for (std::string_view& value : found) {
      const auto symbol = symbols_->of(value);
      if (!symbol) return {};
      value = *symbol;
    }
    if (found.size() < 2) return {};
    return found;
  }

  [[nodiscard]] Candidates candidates(const ReadOptions& options) const {
    std::vector<std::size_t> counts = count_values();
    drop_headers(counts);
    const auto together = [&](Run upper, Run lower) {
      const bool twins = upper.size() >= min_twin_table_rows && upper.size() == lower.size();
      return !twins && counts[upper.end - 1] == counts[lower.begin];
    };
    Candidates found;
    for (Run run : find_runs(lines_, [&](std::size_t at) { return counts[at] > 0; }, together)) {
      Tally<std::size_t> widths;
      for (std::size_t at = run.begin; at < run.end; ++at) {
        if (counts[at] > 0) widths.add(counts[at]);
      }
      const std::size_t width = widths.commonest();
      // A size or a pair of coordinates, above or below.
      const auto is_stray = [&](std::size_t at) {
        return counts[at] != width && (counts[at] <= max_stray_values || !is_in_alphabet(at, run));
      };
      while (run.size() > 1 && is_stray(run.begin)) ++run.begin;
      while (run.size() > 1 && is_stray(run.end - 1)) --run.end;
      const auto rows = static_cast<std::size_t>(std::count_if(
          &counts[run.begin], counts.data() + run.end, [](std::size_t n) { return n > 0; }));
      if (rows < 2 || 100 * widths.count(width) < min_full_rows_percent * rows) continue;
      found.push_back({lines_[run.begin].number, lines_[run.end - 1].number, rows, width,
                       [table = *this, run, &options](const Surroundings& around) {
                         return table.read(run, options, around);
                       }});
    }
    return found;
  }

 private:
  [[nodiscard]] Values fields_of(std::size_t line) const {
    std::string_view text = delimiter_ == '\t' ? lines_[line].text : trimmed(lines_[line].text);
    if (delimiter_ == ' ') return split_words(text);
    if (delimiter_ == no_delimiter) return characters_of(text);
    if (format_ != Format::list) return csv_fields(text, delimiter_);
    Values fields;
    if (text.ends_with(delimiter_)) text.remove_suffix(1);
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(delimiter_, at), text.size());
      fields.push_back(text.substr(at, end - at));
      at = end + 1;
    }
    return fields;
  }

  /// By line; 0 for one that is no row. Among spaces, a line with few numbers is a row only in a
  /// block of one width with a line that has many.
  [[nodiscard]] std::vector<std::size_t> count_values() const {
    std::vector<std::size_t> counts(lines_.size());
    std::vector<bool> is_sure(lines_.size());
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const Values found = values(at);
      counts[at] = found.size();
      is_sure[at] = delimiter_ != ' ' || format_ == Format::list || mostly_numbers(found);
    }
    for (std::size_t first = 0, end = 0; first < counts.size(); first = end) {
      bool has_a_sure_row = false;
      for (; end < counts.size() && counts[end] == counts[first]; ++end)
        has_a_sure_row = has_a_sure_row || (is_sure[end] && counts[end] > 2);
      for (std::size_t at = first; at < end; ++at) {
        if (!is_sure[at] && (!has_a_sure_row || lines_[at].text.find('#') != npos)) counts[at] = 0;
      }
    }
    return counts;
  }

  /// A few short lines that give the size of the rows below are no rows, and so part two tables.
  void drop_headers(std::vector<std::size_t>& counts) const {
    for (std::size_t end = counts.size(); end > 0;) {
      const std::size_t width = counts[end - 1];
      std::size_t first = end - 1;
      while (first > 0 && counts[first - 1] == width) --first;
      const auto is_short = [&](std::size_t count) {
        return count > 0 && count <= max_header_values && count != width;
      };
      std::size_t top = first;
      bool gives_the_size = false;
      for (; top > 0 && first - top < max_heading_rows && is_short(counts[top - 1]) &&
             !gives_the_size;
           --top) {
        const Values numbers = values(top - 1);
        gives_the_size = width > 1 && end - first > 1 &&
                         std::ranges::count(numbers, concat(width)) != 0 &&
                         std::ranges::count(numbers, concat(end - first)) != 0;
      }
      if (gives_the_size) std::fill(counts.data() + top, counts.data() + first, 0);
      end = gives_the_size ? top : first;
    }
  }

  /// Spaces part the tiles of other mazes too, where they may also be floor.
  static bool mostly_numbers(const Values& values) {
    const auto numbers =
        std::ranges::count_if(values, [](std::string_view v) { return is_digit(v.back()); });
    return static_cast<std::size_t>(numbers) + 2 >= values.size() && numbers > 0 &&
           std::ranges::count(values, "#") == 0;
  }

  [[nodiscard]] bool is_in_alphabet(std::size_t at, Run run) const {
    const Values middle = values((run.begin + run.end) / 2);
    const Values edge = values(at);
    const Values sample(
        middle.begin(),
        middle.begin() + std::min<std::ptrdiff_t>(std::ssize(middle), alphabet_sample_values));
    return std::ranges::count_if(edge, [&](std::string_view v) {
             return std::ranges::count(sample, v) == 0;
           }) <= max_foreign_values;
  }

  /// Among zeros and ones, an empty field is not a third kind of tile.
  static void refuse_a_missing_value(const SymbolGrid& grid) {
    const auto find = [&](char32_t c) {
      return std::ranges::find(grid.symbols(), c, &Symbol::character);
    };
    if (find('0') == grid.symbols().end() || find('1') == grid.symbols().end() ||
        find(' ') == grid.symbols().end())
      return;
    throw input_error(grid.where(find(' ')->first), "a value is missing here; put in 0 or 1");
  }

  /// Two columns of assorted numbers are positions or steps.
  static void refuse_coordinates(const SymbolGrid& grid) {
    const auto numbers = std::ranges::count_if(grid.symbols(), [](const Symbol& symbol) {
      return !symbol.text.empty() && is_digit(symbol.text.back());
    });
    if (grid.size().width > 2 || numbers <= 2) return;
    throw input_error(
        grid.where(0), Code::no_maze,
        "no maze found: this is a list of coordinates; give a grid of walls and floor");
  }

  /// A line that is a row but for a value or two would otherwise pass for a title, and the maze
  /// would be read without it.
  void refuse_if_a_spoilt_row(std::size_t at, std::size_t width) const {
    if (at >= lines_.size()) return;
    const Line& line = lines_[at];
    const Values fields = fields_of(at);
    const auto is_spoilt = [&](std::string_view field) { return !symbols_->of(field); };
    const auto is_sound = [&](std::string_view field) {
      return symbols_->of(field).value_or(" ") != " ";
    };
    const auto spoilt = std::ranges::find_if(fields, is_spoilt);
    const auto sound = static_cast<std::size_t>(std::ranges::count_if(fields, is_sound));
    if (fields.size() < width || spoilt == fields.end() || sound < min_sound_fields ||
        100 * sound < min_sound_fields_percent * width)
      return;
    throw input_error({line.number, line.column + (spoilt->data() - line.text.data())},
                      quote(trimmed(*spoilt)),
                      " is not a tile; use one character or a small whole number");
  }

  [[nodiscard]] Reading read(Run run, const ReadOptions& options,
                             const Surroundings& around) const {
    std::vector<TableRow> rows;
    for (std::size_t at = run.begin; at < run.end; ++at) {
      if (Values found = values(at); !found.empty())
        rows.push_back({std::move(found), &lines_[at]});
    }
    refuse_if_a_spoilt_row(run.begin - 1, rows.front().values.size());
    refuse_if_a_spoilt_row(run.end, rows.back().values.size());
    crop_margins(rows, options.weights);
    Tally<std::size_t> widths;
    for (const TableRow& row : rows) widths.add(row.values.size());
    const std::size_t width = widths.commonest();
    for (const TableRow& row : rows) {
      if (options.weights ? row.values.size() == width : row.values.size() <= width) continue;
      throw input_error(
          {row.line->number, 0}, "this row has ", row.values.size(), " values where most have ",
          width,
          row.values.size() > width ? "; remove the extra ones" : "; add those that are missing");
    }

    SymbolGrid symbols(width, rows.size(), [&](Point tile) {
      const TableRow& row = rows[tile.y];
      const Values fields = fields_of(row.line - lines_.data());
      const std::size_t field = row.cropped + tile.x;
      const std::string_view value = field < fields.size() ? trimmed(fields[field]) : "";
      return TextPosition{
          row.line->number,
          value.empty() ? 0 : row.line->column + (value.data() - row.line->text.data())};
    });
    if (options.weights) symbols.take_numbers_as_weights(options.wall);
    for (std::size_t y = 0; y < rows.size(); ++y) {
      for (std::size_t x = 0; x < rows[y].values.size(); ++x) {
        symbols.set({static_cast<int>(x), static_cast<int>(y)}, rows[y].values[x]);
      }
    }
    if (const auto blank = symbols.find(" ");
        options.weights && blank && delimiter_ != no_delimiter)
      throw input_error(symbols.where(symbols.symbols()[*blank].first),
                        "a cost is missing here; put one in, or 0 for a wall");
    refuse_a_missing_value(symbols);
    refuse_coordinates(symbols);
    Reading reading = read_symbols(symbols, format_, options, around);
    if (const std::size_t padded = rows.size() - widths.count(width); padded > 0) {
      reading.read_as.notes.push_back(counted(padded, "short row") + " padded with floor");
    }
    return reading;
  }

  std::span<const Line> lines_;
  char delimiter_;
  Format format_;
  std::shared_ptr<FieldSymbols> symbols_;
};

}  // namespace

Candidates find_delimited(std::span<const Line> lines, const ReadOptions& options, char delimiter,
                          Format format) {
  const auto has_it = [&](const Line& line) { return line.text.find(delimiter) != npos; };
  if (delimiter != no_delimiter && std::ranges::none_of(lines, has_it)) return {};
  return Table(lines, delimiter, format, options.weights).candidates(options);
}

}  // namespace hedgerow
