// The CSV that pyamaze saves: a row for each cell, with 1 for each of its sides that is open.

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/csv_fields.hpp"
#include "formats/format.hpp"
#include "formats/wall_list/places.hpp"
#include "model/access.hpp"
#include "read/text/interpret/symbols.hpp"
#include "read/text/read_text.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_title_lines = 20;
constexpr std::size_t max_header_bytes = 1000;
/// The column names, in the order of the bits of WallBits.
constexpr std::array<std::string_view, 4> side_names{"N", "E", "S", "W"};

struct Header {
  std::size_t line_index;
  char delimiter;
  std::size_t cell_column;
  std::array<std::size_t, 4> side_columns;
};

/// Returns the fields of a line, unquoted and trimmed.
std::vector<std::string> fields_of(std::string_view line, char delimiter) {
  std::vector<std::string_view> parts = csv_fields(line, delimiter);
  // A spreadsheet that expects another delimiter treats the row as one field, and quotes it.
  const std::string inner = parts.size() == 1 ? csv_unquoted(parts[0]) : "";
  if (parts.size() == 1) parts = csv_fields(inner, delimiter);

  std::vector<std::string> fields;
  bool in_brackets = false;
  for (const std::string_view part : parts) {
    const std::string text(trimmed(csv_unquoted(trimmed(part))));
    // If a name such as (1, 2) is not quoted, it has been split at its comma.
    if (in_brackets) {
      fields.back() += ',' + text;
    } else {
      fields.push_back(text);
    }
    in_brackets = !in_brackets && text.starts_with('(') && !text.ends_with(')');
  }
  return fields;
}

std::optional<Header> header_in(const Line& line, std::size_t line_index, char delimiter) {
  std::vector<std::string> names = fields_of(line.text, delimiter);
  for (std::string& name : names) name = lower_case(name);
  const auto column = [&](std::string_view name) -> std::size_t {
    return std::ranges::find(names, lower_case(name)) - names.begin();
  };
  Header header{line_index, delimiter, column("CELL"), {}};
  std::ranges::transform(side_names, header.side_columns.begin(), column);
  if (std::max(header.cell_column, std::ranges::max(header.side_columns)) == names.size())
    return std::nullopt;
  return header;
}

std::optional<Header> find_header(std::span<const Line> lines) {
  for (std::size_t at = 0; at < lines.size() && at <= max_title_lines; ++at) {
    if (lines[at].text.size() > max_header_bytes) continue;
    for (const char delimiter : {',', ';', '\t'}) {
      if (const auto header = header_in(lines[at], at, delimiter)) return header;
    }
  }
  return std::nullopt;
}

/// Parses "(row, column)". Both count from 1.
std::pair<int, int> cell_named(std::string_view name, const Line& line) {
  const std::size_t comma = name.find_first_of(",;");
  if (comma != std::string_view::npos && name.starts_with('(') && name.ends_with(')')) {
    const auto row = to_whole(trimmed(name.substr(1, comma - 1))).value_or(0);
    const auto column =
        to_whole(trimmed(name.substr(comma + 1, name.size() - comma - 2))).value_or(0);
    if (std::min(row, column) >= 1 && std::max(row, column) <= max_side)
      return {static_cast<int>(row), static_cast<int>(column)};
  }
  throw input_error({line.number, 0}, quote(name),
                    " is not a pyamaze cell; write it as (row, column), counted from 1");
}

/// Returns nothing for an empty row or a comment.
std::optional<ListedPlace> cell_row(const Line& line, const Header& header) {
  const std::vector<std::string> fields = fields_of(line.text, header.delimiter);
  const auto field = [&](std::size_t column) {
    return column < fields.size() ? std::string_view(fields[column]) : std::string_view();
  };
  FieldSymbols symbols(false);
  const auto value = [&](std::size_t column) { return symbols.of(field(column)).value_or(""); };
  const auto is_flag = [&](std::size_t column) {
    return value(column) == "0" || value(column) == "1";
  };
  if (!field(header.cell_column).starts_with('(') &&
      !std::ranges::all_of(header.side_columns, is_flag))
    return std::nullopt;

  const auto [x, y] = cell_named(field(header.cell_column), line);
  ListedPlace row{.line = line.number, .x = x, .y = y};
  for (std::size_t side = 0; side < side_names.size(); ++side) {
    const std::size_t column = header.side_columns[side];
    if (!is_flag(column)) {
      throw input_error({line.number, 0}, "side ", side_names[side], " of cell (", x, ", ", y,
                        ") is ", field(column).empty() ? "missing" : quote(field(column)),
                        "; write 1 for open or 0 for wall");
    }
    if (value(column) == "0") row.true_sides |= 1U << side;
  }
  return row;
}

Reading read_pyamaze(const Input& input) {
  const ReadOptions& options = input.options();
  const auto header = find_header(input.lines());
  if (!header) throw no_maze_found(options);
  if (options.index > 1) throw no_such_maze(options.index, 1);
  std::vector<ListedPlace> rows;
  for (const Line& line : input.lines().subspan(header->line_index + 1)) {
    if (const auto row = cell_row(line, *header)) rows.push_back(*row);
  }
  if (rows.empty()) {
    throw input_error({input.lines()[header->line_index].number, 0}, Code::no_maze,
                      "no cells follow this pyamaze header; get the whole file");
  }

  const WallBits bits = arranged(rows, {.x_is_the_row = true}).wall_bits();
  Maze maze = bits.to_maze();
  maze.ends = {static_cast<Cell>(bits.size.area() - 1), {0}};
  ReadAs as{.format = Format::pyamaze, .start = EndSource::format, .goal = EndSource::format};
  if (!options.start || options.goals.empty())
    as.notes.emplace_back("pyamaze goes from the bottom right to its cell (1, 1), the top left");
  if (const std::size_t count = bits.disagreements().size(); count > 0)
    as.notes.push_back(counted(count, "wall") + " that only one of two cells has, kept as wall");
  // pyamaze never opens the outer wall.
  if (Access::openings(maze) != Openings())
    as.notes.emplace_back("a cell opens to the outside, so rows may be missing");
  return {{std::move(maze)}, std::move(as)};
}

}  // namespace

extern const FormatRow pyamaze_format{
    .name = "pyamaze",
    .summary = "pyamaze's CSV of cells and their open sides",
    .holds = FormatInfo::Holds::cells,
    .probe = [](const Input& input) { return find_header(input.lines()).has_value(); },
    .read = read_pyamaze};

}  // namespace hedgerow
