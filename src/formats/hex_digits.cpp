#include <algorithm>

#include "formats/cell_formats.hpp"
#include "formats/detect/tile_ends.hpp"
#include "model/compass.hpp"
#include "model/limits.hpp"
#include "recipe/parse.hpp"

namespace hedgerow {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view digits = "0123456789ABCDEFabcdef";

bool is_digit_row(const Line& line) { return trimmed(line.text).find_first_not_of(digits) == npos; }

std::optional<Point> position_in(const Line& line) {
  const std::size_t comma = line.text.find(',');
  if (comma == npos) return std::nullopt;
  const auto x = to_whole(trimmed(line.text.substr(0, comma)));
  const auto y = to_whole(trimmed(line.text.substr(comma + 1)));
  if (!x || !y) return std::nullopt;
  return Point{static_cast<int>(std::min(*x, max_side)), static_cast<int>(std::min(*y, max_side))};
}

WallBits wall_bits(std::span<const Line> rows) {
  WallBits bits{checked_maze_size(trimmed(rows[0].text).size(), rows.size()), {}};
  for (const Line& row : rows) {
    const std::string_view text = trimmed(row.text);
    if (std::ssize(text) != bits.size.width) {
      throw input_error({row.number, 0}, "this row has ", counted(text.size(), "hex digit"),
                        " but the first has ", bits.size.width, "; make the rows one length");
    }
    for (const char digit : text) {
      const std::size_t value = digits.find(digit);
      bits.cells.push_back(static_cast<std::uint8_t>(value < 16 ? value : value - 6));
    }
  }
  if (const auto wrong = bits.disagreements(); !wrong.empty()) {
    const Point p = point_of(bits.size, wrong[0]);
    throw input_error({rows[p.y].number, static_cast<std::size_t>(p.x) + 1},
                      "this cell and its neighbour disagree about the wall between them; ",
                      "a digit adds 1 for a north wall, 2 east, 4 south and 8 west");
  }
  return bits;
}

}  // namespace

std::optional<Reading> read_hex_digits(std::span<const Line> lines, bool insist) {
  std::vector<Line> filled;
  std::ranges::remove_copy_if(lines, std::back_inserter(filled), &Line::is_blank);
  const auto first = std::ranges::find_if(filled, is_digit_row);
  const auto last = std::find_if_not(first, filled.end(), is_digit_row);
  const bool has_ends = filled.end() - last >= 2 && position_in(last[0]) && position_in(last[1]);
  // A packed matrix with coordinates under it looks the same, but the top left cell has two walls.
  if (first == last || (!insist && (!has_ends || trimmed(first->text)[0] < '8')))
    return std::nullopt;

  Maze maze = wall_bits({first, last}).to_maze();
  const Size size = maze.layout().size;
  const auto cell_on = [&](const Line& line) {
    const Point p = position_in(line).value_or(Point{});
    if (size.contains(p)) return cell_at(size, p);
    throw input_error({line.number, 0}, p, " is outside the maze, which is ", size,
                      " cells; count from 0,0");
  };
  maze.ends =
      has_ends ? Ends{cell_on(last[0]), {cell_on(last[1])}} : Ends{0, {maze.id_count() - 1}};
  const EndSource source = has_ends ? EndSource::marks : EndSource::guess;
  return Reading{{std::move(maze)},
                 {.format = Format::hex_digits, .start = source, .goal = source}};
}

void write_hex_digits(Sheet<Maze> sheet, BlockWriter& out) {
  const Maze& maze = sheet.board;
  const Size size = maze.layout().size;
  if (!maze.ends.start || maze.ends.goals.empty()) {
    throw usage_error("hex-digits needs a start and a goal; give --start and --goal");
  }
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    unsigned walls = 15;
    for (int side = 0; side < maze.sides(cell); ++side)
      walls ^= maze.is_open(cell, side) ? 1U << side : 0;
    out.put(digits[walls], (cell + 1) % size.width == 0 ? "\n" : "");
  }
  // The format always carries the way through.
  const Path path = sheet.path.empty() ? solve(maze).path : sheet.path;
  const Cell goal = path.empty() ? maze.ends.goals[0] : path.back();
  out.put('\n', point_of(size, *maze.ends.start), '\n', point_of(size, goal), '\n');
  Cell from = no_cell;
  for (const Cell cell : path) {
    if (const auto side = maze.side_towards(from, cell)) out.put(std::string_view("NESW")[*side]);
    from = cell;
  }
  out.put('\n');
}

}  // namespace hedgerow
