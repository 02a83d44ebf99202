// Rows of values with something between them: CSV, tab-separated text and the insides of lists.

#include <algorithm>
#include <optional>

#include "formats/detect/candidate.hpp"
#include "formats/detect/characters.hpp"
#include "formats/detect/symbols.hpp"
#include "formats/tile_formats.hpp"
#include "model/utf8.hpp"
#include "recipe/parse.hpp"

namespace hedgerow {
namespace {

constexpr auto npos = std::string_view::npos;
using Values = std::vector<std::string_view>;

/// "1.0", "1,00" and "1.000e+00" as "1". Nothing if the text is not a small whole number.
std::optional<std::string_view> whole_part(std::string_view text) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
  if (end == sign || end - sign > 3 || (end - sign > 1 && text[sign] == '0')) return std::nullopt;
  const std::string_view rest = text.substr(end);
  const bool is_whole = rest.empty() || ((rest[0] == '.' || rest.starts_with(",0") ||
                                          rest.starts_with("E+") || rest.starts_with("e+")) &&
                                         rest.find_first_not_of("0eE+", 1) == npos);
  return is_whole ? std::optional(text.substr(0, end)) : std::nullopt;
}

/// The symbol that a field stands for. Nothing if it is too long to be one.
std::optional<std::string_view> symbol_in(std::string_view field) {
  field = trimmed(field);
  if (field.size() >= 2 && (field[0] == '"' || field[0] == '\'') && field.back() == field[0]) {
    field = trimmed(field.substr(1, field.size() - 2));
  }
  if (field.empty()) return " ";
  std::size_t first_end = 0;
  next_code_point(field, first_end);
  if (first_end == field.size()) return field;
  if (field == "True" || field == "true" || field == "TRUE") return "1";
  if (field == "False" || field == "false" || field == "FALSE") return "0";
  return whole_part(field);
}

class Table {
 public:
  Table(std::span<const Line> lines, char delimiter, Format format)
      : lines_(lines), delimiter_(delimiter), format_(format) {}

  /// Empty if the line is not a row.
  [[nodiscard]] Values values(std::size_t at) const {
    Values found = fields_of(at);
    for (std::string_view& value : found) {
      const auto symbol = symbol_in(value);
      if (!symbol) return {};
      value = *symbol;
    }
    if (found.size() < 2 ||
        (delimiter_ == ' ' && format_ != Format::list && !mostly_numbers(found)))
      return {};
    return found;
  }

  [[nodiscard]] Candidates candidates(const ReadOptions& options) const {
    std::vector<std::size_t> counts(lines_.size());
    for (std::size_t at = 0; at < lines_.size(); ++at) counts[at] = values(at).size();
    const auto together = [&](Run upper, Run lower) {
      const bool twins = upper.size() >= 3 && upper.size() == lower.size();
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
        return counts[at] != width && (counts[at] <= 4 || !is_in_alphabet(at, run));
      };
      while (run.size() > 1 && is_stray(run.begin)) ++run.begin;
      while (run.size() > 1 && is_stray(run.end - 1)) --run.end;
      const auto rows = static_cast<std::size_t>(std::count_if(
          &counts[run.begin], counts.data() + run.end, [](std::size_t n) { return n > 0; }));
      if (rows < 2 || 10 * widths.count(width) < 7 * rows) continue;
      found.push_back({lines_[run.begin].number, lines_[run.end - 1].number, rows, width,
                       [table = *this, run, &options] { return table.read(run, options); }});
    }
    return found;
  }

 private:
  struct Row {
    Values values;
    const Line* line;
  };

  [[nodiscard]] Values fields_of(std::size_t line) const {
    std::string_view text = delimiter_ == '\t' ? lines_[line].text : trimmed(lines_[line].text);
    if (delimiter_ == ' ') return split_words(text);
    Values fields;
    if (format_ == Format::list && text.ends_with(delimiter_)) text.remove_suffix(1);
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(delimiter_, at), text.size());
      fields.push_back(text.substr(at, end - at));
      at = end + 1;
    }
    return fields;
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
    const Values sample(middle.begin(),
                        middle.begin() + std::min<std::ptrdiff_t>(std::ssize(middle), 256));
    return std::ranges::count_if(
               edge, [&](std::string_view v) { return std::ranges::count(sample, v) == 0; }) <= 2;
  }

  /// Whether the values count up from 0, 1 or A, as a spreadsheet's labels do.
  static bool counts_up(Values values) {
    const bool has_corner = !values.empty() && values[0] == " ";
    if (has_corner) values.erase(values.begin());
    if (values.size() < (has_corner ? 3U : 4U)) return false;
    const auto rank = [](std::string_view v) { return to_whole(v).value_or(to_upper(v[0]) - 'A'); };
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (rank(values[0]) > 1 || rank(values[i]) != rank(values[0]) + i) return false;
    }
    return true;
  }

  /// Drops the labels and the empty margins that a spreadsheet adds.
  static void crop(std::vector<Row>& rows) {
    const auto is_empty = [](std::string_view v) { return v == " "; };
    const auto column = [&](std::size_t x) {
      Values found;
      for (const Row& row : rows) found.push_back(x < row.values.size() ? row.values[x] : " ");
      return found;
    };
    const bool blank_is_floor = std::ranges::none_of(rows, [](const Row& row) {
      return std::ranges::any_of(row.values,
                                 [](std::string_view v) { return v == "0" || v == "."; });
    });
    if (!blank_is_floor)
      std::erase_if(rows,
                    [&](const Row& row) { return std::ranges::all_of(row.values, is_empty); });
    const auto is_a_size = [&](const Values& row) {
      const auto filled = std::ranges::count_if(row, std::not_fn(is_empty));
      return !blank_is_floor && row.size() > 3 && filled <= 2 && to_whole(row[0]).value_or(0) > 1;
    };
    if (rows.size() > 2 && (counts_up(rows[0].values) || is_a_size(rows[0].values)))
      rows.erase(rows.begin());

    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
    for (const Row& row : rows) {
      const auto first = std::ranges::find_if_not(row.values, is_empty);
      if (first == row.values.end()) continue;
      left = std::min<std::size_t>(left, first - row.values.begin());
      right = std::max<std::size_t>(
          right,
          row.values.rend() - std::find_if_not(row.values.rbegin(), row.values.rend(), is_empty));
    }
    if (right == 0) return;
    for (std::size_t x = right - 1; !blank_is_floor && x > left; --x) {
      const auto has_gap = [&](const Row& row) {
        return x < row.values.size() && is_empty(row.values[x]);
      };
      if (!std::ranges::all_of(rows, has_gap)) continue;
      throw input_error({rows[0].line->number, 0}, "column ", x + 1,
                        " of this table is empty in every row; remove it or fill it in");
    }
    if (right - left > 2 && counts_up(column(left))) ++left;
    for (Row& row : rows) {
      row.values.resize(std::min(row.values.size(), right));
      row.values.erase(
          row.values.begin(),
          row.values.begin() +
              std::min<std::ptrdiff_t>(std::ssize(row.values), static_cast<std::ptrdiff_t>(left)));
    }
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

  /// A line that is a row but for a value or two would otherwise pass for a title, and the maze
  /// would be read without it.
  void refuse_if_a_spoilt_row(std::size_t at, std::size_t width) const {
    if (at >= lines_.size()) return;
    const Line& line = lines_[at];
    const Values fields = fields_of(at);
    const auto is_spoilt = [](std::string_view field) { return !symbol_in(field); };
    const auto is_sound = [](std::string_view field) {
      return symbol_in(field).value_or(" ") != " ";
    };
    const auto spoilt = std::ranges::find_if(fields, is_spoilt);
    const auto sound = static_cast<std::size_t>(std::ranges::count_if(fields, is_sound));
    if (fields.size() < width || spoilt == fields.end() || sound < 3 || 10 * sound < 7 * width)
      return;
    throw input_error({line.number, line.column + (spoilt->data() - line.text.data())},
                      quote(trimmed(*spoilt)),
                      " is not a tile; use one character or a small whole number");
  }

  [[nodiscard]] Reading read(Run run, const ReadOptions& options) const {
    std::vector<Row> rows;
    for (std::size_t at = run.begin; at < run.end; ++at) {
      if (Values found = values(at); !found.empty())
        rows.push_back({std::move(found), &lines_[at]});
    }
    refuse_if_a_spoilt_row(run.begin - 1, rows.front().values.size());
    refuse_if_a_spoilt_row(run.end, rows.back().values.size());
    crop(rows);
    Tally<std::size_t> widths;
    for (const Row& row : rows) widths.add(row.values.size());
    const std::size_t width = widths.commonest();
    for (const Row& row : rows) {
      if (row.values.size() <= width) continue;
      throw input_error({row.line->number, 0}, "this row has ", row.values.size(),
                        " values where most have ", width, "; remove the extra ones");
    }

    SymbolGrid symbols(width, rows.size(), [&](Point tile) {
      const Row& row = rows[tile.y];
      const char* value = static_cast<std::size_t>(tile.x) < row.values.size()
                              ? row.values[tile.x].data()
                              : nullptr;
      const std::string_view text = row.line->text;
      const bool in_line =
          std::less_equal{}(text.data(), value) && std::less{}(value, text.data() + text.size());
      return TextPosition{row.line->number, in_line ? row.line->column + (value - text.data()) : 0};
    });
    for (std::size_t y = 0; y < rows.size(); ++y) {
      for (std::size_t x = 0; x < rows[y].values.size(); ++x) {
        symbols.set({static_cast<int>(x), static_cast<int>(y)}, rows[y].values[x]);
      }
    }
    refuse_a_missing_value(symbols);
    Reading reading = read_symbols(symbols, format_, options);
    if (const std::size_t padded = rows.size() - widths.count(width); padded > 0) {
      reading.read_as.notes.push_back(counted(padded, "short row") + " padded with floor");
    }
    return reading;
  }

  std::span<const Line> lines_;
  char delimiter_;
  Format format_;
};

}  // namespace

Candidates find_delimited(std::span<const Line> lines, const ReadOptions& options, char delimiter,
                          Format format) {
  const auto has_it = [&](const Line& line) { return line.text.find(delimiter) != npos; };
  if (std::ranges::none_of(lines, has_it)) return {};
  return Table(lines, delimiter, format).candidates(options);
}

}  // namespace hedgerow
