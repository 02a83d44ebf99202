#include <algorithm>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "formats/format.hpp"
#include "read/text/tile_ends.hpp"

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
  const auto is_row = [&](const Line& row) { return trimmed(row.text).size() == *width; };
  const auto is_terrain = [](const Line& row) {
    return row.text.find_first_not_of(".GS@OTW ") == std::string_view::npos;
  };
  if (rows.size() < *height || (rows.size() > *height && is_terrain(rows[size.height]))) {
    throw input_error(header, "the header promises ", counted(*height, "row"), " but the file has ",
                      rows.size(), "; mend the height, or get the whole file");
  }
  for (const Line& row : rows.first(size.height)) {
    if (is_row(row)) continue;
    throw input_error({row.number, 0}, "this row has ", counted(trimmed(row.text).size(), "tile"),
                      " but the header promises ", *width, "; mend one of them");
  }

  Grid grid(size);
  for (int y = 0; y < size.height; ++y) read_row(rows[y], y, grid);
  ReadAs as{.format = Format::movingai, .wall = "@OTW", .floor = ".GS"};
  // A game map's margin is ground like any other, so the ends are settled on a copy.
  Grid enclosed = grid;
  settle_tile_ends(enclosed, as, false);
  grid.ends = enclosed.ends;
  as.notes.clear();
  return Reading{{std::move(grid)}, std::move(as)};
}

void write_movingai(const Grid& grid, const Path& /*path*/, BlockWriter& out) {
  out.put("type octile\nheight ", grid.size().height, "\nwidth ", grid.size().width, "\nmap\n");
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) out.put(grid.floor.at({x, y}) ? '.' : '@');
    out.put('\n');
  }
}

}  // namespace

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
