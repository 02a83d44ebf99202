// Finds and reads rows of values with delimiters: CSV, tab-separated text and the insides of lists.

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/csv_fields.hpp"
#include "encoding/lines.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/interpret/symbols.hpp"
#include "read/text/syntax/candidate.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_twin_table_rows = 3;
constexpr std::size_t max_header_values = 6;
constexpr std::size_t max_heading_rows = 4;
constexpr int min_full_rows_percent = 70;
constexpr std::size_t min_valid_fields = 3;
constexpr int min_valid_fields_percent = 70;
constexpr unsigned min_labels_after_corner = 3U;
constexpr unsigned min_labels = 4U;
constexpr std::size_t size_row_above_columns = 3;
constexpr int max_size_row_values = 2;

using Values = std::vector<std::string_view>;

struct TableRow {
  Values values;
  const Line* line;
  std::size_t cropped = 0;  ///< The number of fields that were dropped on the left.
};

/// Whether the values count up from 0, 1 or A, as a spreadsheet's labels do. Costs may count up
/// from 1 too.
bool counts_up(Values values, bool are_weights) {
  const bool has_corner = !values.empty() && values[0] == " ";
  if (has_corner) values.erase(values.begin());
  if (values.size() < (has_corner ? min_labels_after_corner : min_labels)) return false;
  if (are_weights && !has_corner && values[0] == "1") return false;
  const auto rank = [](std::string_view v) { return to_whole(v).value_or(to_upper(v[0]) - 'A'); };
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (rank(values[0]) > 1 || rank(values[i]) != rank(values[0]) + i) return false;
  }
  return true;
}

/// Drops the labels and the empty margins that a spreadsheet adds.
void crop_margins(std::vector<TableRow>& rows, bool are_weights) {
  const auto is_empty = [](std::string_view v) { return v == " "; };
  const bool blank_is_floor = !are_weights && std::ranges::none_of(rows, [](const TableRow& row) {
    return std::ranges::any_of(row.values, [](std::string_view v) { return v == "0" || v == "."; });
  });
  if (!blank_is_floor)
    std::erase_if(rows,
                  [&](const TableRow& row) { return std::ranges::all_of(row.values, is_empty); });
  const auto is_a_size = [&](const Values& row) {
    const auto filled = std::ranges::count_if(row, std::not_fn(is_empty));
    return row.size() > size_row_above_columns &&
           (!blank_is_floor || std::ranges::count(row, concat(row.size())) > 0) &&
           filled <= max_size_row_values && to_whole(row[0]).value_or(0) > 1;
  };
  const bool has_labels = rows.size() > 2 && counts_up(rows[0].values, are_weights);
  const bool has_corner = has_labels && is_empty(rows[0].values[0]);
  if (has_labels || (rows.size() > 2 && is_a_size(rows[0].values))) rows.erase(rows.begin());

  std::size_t left = SIZE_MAX;
  std::size_t right = 0;
  for (const TableRow& row : rows) {
    const auto first = std::ranges::find_if_not(row.values, is_empty);
    if (first == row.values.end()) continue;
    left = std::min<std::size_t>(left, first - row.values.begin());
    right = std::max<std::size_t>(
        right,
        row.values.rend() - std::find_if_not(row.values.rbegin(), row.values.rend(), is_empty));
  }
  if (right == 0) return;
  for (std::size_t x = right - 1; !blank_is_floor && x > left; --x) {
    const auto has_gap = [&](const TableRow& row) {
      return x < row.values.size() && is_empty(row.values[x]);
    };
    if (!std::ranges::all_of(rows, has_gap)) continue;
    throw input_error({rows[0].line->number, 0}, "column ", x + 1,
                      " of this table is empty in every row; remove it or fill it in");
  }
  Values labels;
  if (has_corner && left == 0) labels.emplace_back(" ");
  for (const TableRow& row : rows)
    labels.push_back(left < row.values.size() ? row.values[left] : " ");
  // With no labels above it, a column of costs may count up by chance.
  if (right - left > 2 && (has_labels || !are_weights) && counts_up(labels, are_weights)) ++left;
  for (TableRow& row : rows) {
    row.cropped = left;
    row.values.resize(std::min(row.values.size(), right));
    const auto dropped = static_cast<std::ptrdiff_t>(std::min(row.values.size(), left));
    row.values.erase(row.values.begin(), row.values.begin() + dropped);
  }
}

/// Splits a row of digits, which may also have walls, floor and ends. Returns nothing for any other
/// line.
Values characters_of(std::string_view row) {
  if (row.find_first_not_of("0123456789#.SE ") != npos) return {};
  Values characters;
  for (std::size_t i = 0; i < row.size(); ++i) characters.push_back(row.substr(i, 1));
  return characters;
}

class Table {
 public:
  Table(std::span<const Line> lines, TableSyntax syntax, bool are_weights)
      : lines_(lines),
        delimiter_(syntax.delimiter),
        format_(syntax.format),
        symbols_(are_weights) {}

  [[nodiscard]] Candidates candidates() const {
    std::vector<std::size_t> counts = count_values();
    drop_headers(counts);
    const auto together = [&](LineRange upper, LineRange lower) {
      const bool twins = upper.size() >= min_twin_table_rows && upper.size() == lower.size();
      return !twins && counts[upper.end - 1] == counts[lower.begin];
    };
    Candidates found;
    for (LineRange range :
         find_ranges(lines_, [&](std::size_t at) { return counts[at] > 0; }, together)) {
      Tally<std::size_t> widths;
      for (std::size_t at = range.begin; at < range.end; ++at) {
        if (counts[at] > 0) widths.add(counts[at]);
      }
      const std::size_t width = widths.most_common();
      // The line above or below the table may be a size or a pair of coordinates.
      while (range.size() > 1 && counts[range.begin] != width) ++range.begin;
      while (range.size() > 1 && counts[range.end - 1] != width) --range.end;
      const auto rows = static_cast<std::size_t>(std::count_if(
          &counts[range.begin], counts.data() + range.end, [](std::size_t n) { return n > 0; }));
      if (rows < 2 || 100 * widths.count(width) < min_full_rows_percent * rows) continue;
      found.push_back({lines_, range, rows, width, TableSyntax{delimiter_, format_}});
    }
    return found;
  }

  [[nodiscard]] Reading read(LineRange range, const ReadOptions& options,
                             const Surroundings& around) const {
    std::vector<TableRow> rows;
    for (std::size_t at = range.begin; at < range.end; ++at) {
      if (Values found = values(at); !found.empty())
        rows.push_back({std::move(found), &lines_[at]});
    }
    refuse_if_invalid_row(range.begin - 1, rows.front().values.size());
    refuse_if_invalid_row(range.end, rows.back().values.size());
    crop_margins(rows, options.weights);
    Tally<std::size_t> widths;
    for (const TableRow& row : rows) widths.add(row.values.size());
    const std::size_t width = widths.most_common();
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
    refuse_a_missing_value(symbols);
    return read_symbols(symbols, format_, options, around);
  }

 private:
  /// Returns the symbols of a line, or none if the line is not a row.
  [[nodiscard]] Values values(std::size_t at) const {
    Values found = fields_of(at);
    for (std::string_view& value : found) {
      const auto symbol = symbols_.of(value);
      if (!symbol) return {};
      value = *symbol;
    }
    if (found.size() < 2) return {};
    return found;
  }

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

  /// Returns the number of values on each line, or 0 if the line is not a row. If the delimiter is
  /// a space, a line with few numbers is a row only in a block of equal width that has a line with
  /// many.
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

  /// Clears the counts of a few short lines that give the size of the rows below them. Such lines
  /// are not rows, so they separate two tables.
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

  /// A spaced maze of tiles also has spaces between its symbols, and some of those spaces are
  /// floor. So a table with spaces must be mostly numbers.
  static bool mostly_numbers(const Values& values) {
    const auto numbers =
        std::ranges::count_if(values, [](std::string_view v) { return is_digit(v.back()); });
    return static_cast<std::size_t>(numbers) + 2 >= values.size() && numbers > 0 &&
           std::ranges::count(values, "#") == 0;
  }

  /// Among costs, or among zeros and ones, an empty field is not another kind of tile.
  void refuse_a_missing_value(const SymbolGrid& grid) const {
    const auto blank = grid.find(" ");
    if (!blank) return;
    const TextPosition where = grid.where(grid[*blank].first);
    if (grid.has_weights() && delimiter_ != no_delimiter)
      throw input_error(where, "a cost is missing here; put one in, or 0 for a wall");
    if (grid.find("0") && grid.find("1"))
      throw input_error(where, "a value is missing here; put in 0 or 1");
  }

  /// Throws if a line next to the table is a row with one or two invalid values. Otherwise it would
  /// be taken for a title, and the maze would be read without it.
  void refuse_if_invalid_row(std::size_t at, std::size_t width) const {
    if (at >= lines_.size()) return;
    const Line& line = lines_[at];
    const Values fields = fields_of(at);
    const auto is_invalid = [&](std::string_view field) { return !symbols_.of(field); };
    const auto is_valid = [&](std::string_view field) {
      return symbols_.of(field).value_or(" ") != " ";
    };
    const auto invalid = std::ranges::find_if(fields, is_invalid);
    const auto valid = static_cast<std::size_t>(std::ranges::count_if(fields, is_valid));
    if (fields.size() < width || invalid == fields.end() || valid < min_valid_fields ||
        100 * valid < min_valid_fields_percent * width)
      return;
    throw input_error({line.number, line.column + (invalid->data() - line.text.data())},
                      quote(trimmed(*invalid)),
                      " is not a tile; use one character or a small whole number");
  }

  std::span<const Line> lines_;
  char delimiter_;
  Format format_;
  mutable FieldSymbols symbols_;  ///< A cache.
};

}  // namespace

Candidates find_tables(std::span<const Line> lines, TableSyntax syntax,
                       const ReadOptions& options) {
  const auto has_delimiter = [&](const Line& line) {
    return line.text.find(syntax.delimiter) != npos;
  };
  if (syntax.delimiter != no_delimiter && std::ranges::none_of(lines, has_delimiter)) return {};
  return Table(lines, syntax, options.weights).candidates();
}

Reading read_table(const Candidate& candidate, TableSyntax syntax, const ReadOptions& options,
                   const Surroundings& around) {
  return Table(candidate.lines, syntax, options.weights).read(candidate.range, options, around);
}

}  // namespace hedgerow
