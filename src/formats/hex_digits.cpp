// The format `hex-digits`: a digit of wall bits for each cell, then the ends and the moves.

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/wall_bits.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view hex_characters = "0123456789ABCDEFabcdef";

bool is_digit_row(const Line& line) {
  return trimmed(line.text).find_first_not_of(hex_characters) == npos;
}

std::optional<Point> coordinates_in(const Line& line) {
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
                        " but the first has ", bits.size.width, "; make all rows the same length");
    }
    for (const char digit : text) {
      const std::size_t value = hex_characters.find(digit);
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

struct Sections {
  std::vector<Line> rows;
  std::vector<Line> ends;  ///< The entry and the exit, or none.
};

Sections sections_of(const Input& input) {
  std::vector<Line> filled;
  std::ranges::remove_copy_if(input.lines(), std::back_inserter(filled), &Line::is_blank);
  const auto first = std::ranges::find_if(filled, is_digit_row);
  const auto last = std::find_if_not(first, filled.end(), is_digit_row);
  const bool has_ends =
      filled.end() - last >= 2 && coordinates_in(last[0]) && coordinates_in(last[1]);
  return {{first, last}, {last, has_ends ? last + 2 : last}};
}

/// A matrix of digits with coordinates under it looks similar. But in this format the top left cell
/// has north and west walls, so its digit is large.
bool is_hex_digits(const Input& input) {
  const auto [rows, ends] = sections_of(input);
  return !rows.empty() && !ends.empty() && trimmed(rows[0].text)[0] >= '8';
}

Reading read_hex_digits(const Input& input) {
  const auto [rows, ends] = sections_of(input);
  if (rows.empty()) throw no_maze_found(input.options());
  const bool has_ends = !ends.empty();
  Maze maze = wall_bits(rows).to_maze();
  const Size size = maze.layout().size;
  const auto cell_on = [&](const Line& line) {
    const Point p = coordinates_in(line).value_or(Point{});
    if (size.contains(p)) return cell_at(size, p);
    throw input_error({line.number, 0}, Code::bad_position, p, " is outside the maze, which is ",
                      size, " cells; count from 0,0");
  };
  maze.ends =
      has_ends ? Ends{cell_on(ends[0]), {cell_on(ends[1])}} : Ends{0, {maze.id_count() - 1}};
  const EndSource source = has_ends ? EndSource::marks : EndSource::guess;
  return Reading{{std::move(maze)},
                 {.format = Format::hex_digits, .start = source, .goal = source}};
}

void write_hex_digits(const Maze& maze, const Path& given, BlockWriter& out) {
  const Size size = maze.layout().size;
  if (!maze.ends.start || maze.ends.goals.empty()) {
    throw usage_error(Code::no_ends, "hex-digits needs a start and a goal; give ",
                      OptionName{"start"}, " and ", OptionName{"goal"});
  }
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    unsigned walls = 15;
    for (int side = 0; side < maze.sides(cell); ++side)
      walls ^= maze.is_open(cell, side) ? 1U << side : 0;
    out.put(hex_characters[walls], (cell + 1) % size.width == 0 ? "\n" : "");
  }
  // The format always includes the solution.
  const Path path = given.empty() ? solve(maze).path : given;
  const Cell goal = path.empty() ? maze.ends.goals[0] : path.back();
  out.put('\n', point_of(size, *maze.ends.start), '\n', point_of(size, goal), '\n');
  Cell from = no_cell;
  for (const Cell cell : path) {
    if (const auto side = maze.side_towards(from, cell)) out.put(std::string_view("NESW")[*side]);
    from = cell;
  }
  out.put('\n');
}

}  // namespace

extern const FormatRow hex_digits_format{
    .name = "hex-digits",
    .summary = "a digit of wall bits for each cell",
    .holds = FormatInfo::Holds::cells,
    .probe = is_hex_digits,
    .read = read_hex_digits,
    .write = write_hex_digits,
    .keeps = {.goals = Capacity::Goals::one, .ends_cover_floor = false},
    .is_self_describing = true};

}  // namespace hedgerow
