// The maps and scenarios of the Moving AI benchmarks.

#include "formats/movingai.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"
#include "formats/format.hpp"
#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

void read_row(const Line& line, int y, Grid& grid) {
  const std::string_view row = trimmed(line.text);
  for (int x = 0; x < grid.size().width; ++x) {
    if (row[x] == '.' || row[x] == 'G' || row[x] == 'S') {
      grid.floor.set({x, y}, true);
    } else if (std::string_view("@OTW").find(row[x]) == std::string_view::npos) {
      throw input_error(
          {line.number, static_cast<std::size_t>(x) + 1}, quote(row.substr(x, 1)),
          " is not Moving AI terrain; use . G or S for ground, and @ O T or W for blocked");
    }
  }
}

bool is_header(const Line& line) { return trimmed(line.text).starts_with("type octile"); }

Reading read_movingai(const Input& input) {
  std::vector<Line> rest;
  std::ranges::remove_copy_if(input.lines(), std::back_inserter(rest), &Line::is_blank);
  auto line = std::ranges::find_if(rest, is_header);
  if (line == rest.end()) throw no_maze_found(input.options());

  const TextPosition header{line->number, 0};
  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;
  for (++line; line != rest.end() && trimmed(line->text) != "map"; ++line) {
    const auto words = split_words(line->text);
    if (words.size() != 2 || (words[0] != "width" && words[0] != "height")) break;
    (words[0] == "width" ? width : height) = to_whole(words[1]);
  }
  if (!width || !height || line == rest.end() || trimmed(line->text) != "map") {
    throw input_error(
        header,
        "this Moving AI header is incomplete; it needs lines `height H`, `width W` and `map`");
  }
  const Size size = checked_grid_size(*width, *height);
  const std::span<const Line> rows(line + 1, rest.end());
  const auto is_terrain = [](const Line& row) {
    return row.text.find_first_not_of(".GS@OTW ") == std::string_view::npos;
  };
  if (rows.size() < *height || (rows.size() > *height && is_terrain(rows[size.height]))) {
    throw input_error(header, "the header promises ", counted(*height, "row"), " but the file has ",
                      rows.size(), "; correct the height, or get the whole file");
  }
  for (const Line& row : rows.first(size.height)) {
    if (trimmed(row.text).size() == *width) continue;
    throw input_error({row.number, 0}, "this row has ", counted(trimmed(row.text).size(), "tile"),
                      " but the header promises ", *width, "; correct one of them");
  }

  Grid grid(size);
  for (int y = 0; y < size.height; ++y) read_row(rows[y], y, grid);
  ReadAs as{.format = Format::movingai, .wall = "@OTW", .floor = ".GS"};
  // In a game map an open margin is real ground, so finding the ends must not turn it into wall.
  add_missing_ends(grid, as);
  return Reading{{std::move(grid)}, std::move(as)};
}

void write_movingai(const Grid& grid, const Path& /*path*/, BlockWriter& out) {
  out.put("type octile\nheight ", grid.size().height, "\nwidth ", grid.size().width, "\nmap\n");
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) out.put(grid.floor.at({x, y}) ? '.' : '@');
    out.put('\n');
  }
}

Error bad_query(const Line& line) {
  return input_error({line.number, 0}, quote(line.text),
                     " is not a query; a .scen line has bucket, map, width, ",
                     "height, start x, start y, goal x, goal y and length");
}

ScenarioQuery read_query(const Line& line, Size map) {
  // The fields are counted from the right, since the name of a map may contain spaces.
  const auto words = split_words(line.text);
  if (words.size() < 9) throw bad_query(line);
  std::array<int, 6> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto number = to_whole(words[words.size() - 7 + i]);
    if (!number || *number > max_side) throw bad_query(line);
    numbers[i] = static_cast<int>(*number);
  }
  std::string digits(words.back());
  std::ranges::replace(digits, ',', '.');
  const auto length = to_decimal(digits);
  if (!length) throw bad_query(line);

  // Some published files have the width and the height swapped.
  const Size claimed{numbers[0], numbers[1]};
  if (claimed != map && claimed != Size{map.height, map.width}) {
    throw input_error({line.number, 0}, "this query is for a ", claimed, " map, but the map is ",
                      map, "; give the map that the scenario was made for");
  }
  const ScenarioQuery query{
      {numbers[2], numbers[3]}, {numbers[4], numbers[5]}, *length, line.number};
  for (const Point end : {query.from, query.to}) {
    if (!map.contains(end))
      throw input_error({line.number, 0}, Code::bad_position, end, " is off the ", map,
                        " map; correct the query");
  }
  return query;
}

}  // namespace

std::vector<ScenarioQuery> read_scenario(std::string_view bytes, Size map) {
  const std::string text = decode_text(bytes);
  std::vector<ScenarioQuery> queries;
  bool has_version = false;
  for (const Line& line : split_lines(text)) {
    if (line.is_blank()) continue;
    const auto words = split_words(line.text);
    if (words[0] != "version") {
      queries.push_back(read_query(line, map));
    } else if (words.size() == 2 && to_decimal(words[1]) == 1.0) {
      has_version = true;
    } else {
      throw input_error({line.number, 0}, "Hedgerow reads scenarios of version 1, not ",
                        quote(line.text));
    }
  }
  if (queries.empty() && !has_version)
    throw input_error({}, "the file is empty; give a Moving AI .scen file");
  return queries;
}

extern const FormatRow movingai_format{
    .name = "movingai",
    .summary = "Moving AI benchmark map",
    .holds = FormatInfo::Holds::tiles,
    .extensions = {"map"},
    .probe = [](const Input& input) { return std::ranges::any_of(input.lines(), is_header); },
    .read = read_movingai,
    .write = write_movingai,
    .keeps = {.goals = Capacity::Goals::none, .path = false, .ends_cover_floor = false},
    .is_self_describing = true};

}  // namespace hedgerow
