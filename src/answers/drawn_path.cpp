// Reads a path that is drawn on a text copy of a maze. The walls are known, so the maze is laid
// over the drawing. A symbol on a wall tile is wall, and any symbol on the floor, other than that
// of plain floor, marks the path.

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "answers/answer.hpp"
#include "base/bits.hpp"
#include "encoding/lines.hpp"
#include "formats/overlay.hpp"
#include "model/compass.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "recipe/tiles.hpp"
#include "solve/dijkstra.hpp"

namespace hedgerow {
namespace {

/// A drawing need not show every wall, because a wrong path may be drawn over some.
constexpr double min_share_of_walls_seen = 0.75;
constexpr std::size_t max_lines_above = 12;

/// A drawing, reduced to one character for each tile.
using Tiles = std::u32string;

/// `pitch` is the number of columns that a wall and a corridor take together, and `indent` is the
/// number before the first tile. Returns nothing if the rows are too long for that layout.
std::optional<Tiles> tiles_in(std::span<const std::u32string> rows, int width, std::size_t pitch,
                              std::size_t indent) {
  Tiles tiles;
  for (const std::u32string& row : rows) {
    if (row.find_last_not_of(U' ') + 1 > indent + (width - 1) * pitch / 2 + 2) return std::nullopt;
    const auto at = [&](std::size_t column) {
      return indent + column < row.size() ? row[indent + column] : U' ';
    };
    for (std::size_t x = 0; x < static_cast<std::size_t>(width); ++x) {
      const std::size_t column = x * pitch / 2;
      tiles += pitch == 3 && x % 2 == 1 && at(column) == ' ' ? at(column + 1) : at(column);
    }
  }
  return tiles;
}

/// Returns nothing if the rows are too short to hold the maze.
std::optional<std::size_t> indent_of(std::span<const std::u32string> rows, int width,
                                     std::size_t pitch) {
  std::size_t indent = SIZE_MAX;
  std::size_t end = 0;
  for (const std::u32string& row : rows) {
    indent = std::min(indent, row.find_first_not_of(U' '));
    end = std::max(end, row.find_last_not_of(U' ') + 1);
  }
  const std::size_t needed = (width - 1) * pitch / 2 + 1;
  indent = std::min(indent, end - std::min(end, needed));
  return end - indent + pitch < needed ? std::nullopt : std::optional(indent);
}

/// Returns the symbols that are drawn where a bit is set.
std::set<char32_t> symbols_on(const BitRows& bits, const Tiles& tiles) {
  std::set<char32_t> symbols;
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    if (bits.at(point_of(bits.size(), tile))) symbols.insert(tiles[tile]);
  }
  return symbols;
}

bool shows_the_walls(const Tiles& tiles, const Grid& grid) {
  const std::set<char32_t> floor = symbols_on(grid.floor, tiles);
  std::uint64_t walls = 0;
  std::uint64_t seen = 0;
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    const Point p = grid.point(tile);
    const auto is_floor = [&](int side) { return grid.is_floor(p + compass[side]); };
    // Only walls next to the floor count, because line art leaves the inside of a thick wall blank.
    if (grid.floor.at(p) || std::ranges::none_of(search_order, is_floor)) continue;
    const char32_t c = tiles[tile];
    ++walls;
    seen += c != ' ' && !floor.contains(c) && !is_among(to_upper(c), U"UDLRNSE") ? 1 : 0;
  }
  if (walls == 0) return tiles[grid.ends.start.value_or(0)] == 'S' && floor.contains('E');
  return static_cast<double>(seen) >= min_share_of_walls_seen * static_cast<double>(walls);
}

/// Whether all walls have the same symbol and both ends are marked, with letters or with an array's
/// numbers. This test is reliable even for a maze with few tiles or few walls.
bool is_exact_copy(const Tiles& tiles, const Grid& grid) {
  const std::set<char32_t> walls = symbols_on(walls_of(grid.floor), tiles);
  const char32_t wall = walls.empty() ? U'#' : *walls.begin();
  const auto is_marked = [&](Cell goal) { return is_among(tiles[goal], U"EGS4"); };
  return walls.size() <= 1 && is_among(wall, U"#█1") &&
         !symbols_on(grid.floor, tiles).contains(wall) &&
         is_among(tiles[grid.ends.start.value_or(0)], U"S3") &&
         std::ranges::all_of(grid.ends.goals, is_marked);
}

enum class Match : std::uint8_t { exact, loose };

/// Looks for a drawing of the grid near the top of the lines, trying each usual spacing.
std::optional<Tiles> find_copy(std::span<const Line> lines, const Grid& grid, Match match) {
  const int width = grid.size().width;
  const auto height = static_cast<std::size_t>(grid.size().height);
  const bool is_exact = match == Match::exact;
  // A few moves or positions could be mistaken for a loose copy of a very small maze.
  if (lines.size() < height || (!is_exact && (width < 3 || lines.size() < 2))) return std::nullopt;
  std::vector<std::u32string> plain;
  std::vector<std::u32string> bare;
  for (const Line& line : lines.first(std::min(lines.size(), height + max_lines_above))) {
    bare.push_back(plain.emplace_back(to_code_points(line.text)));
    std::erase_if(bare.back(), [](char32_t c) { return is_among(c, U" ,;\t[]\"'"); });
  }
  for (std::size_t first = 0; first + height <= plain.size(); ++first) {
    for (const auto& [all, pitch] : {std::pair{&plain, 2}, {&plain, 4}, {&bare, 2}, {&plain, 3}}) {
      const auto rows = std::span(*all).subspan(first, height);
      // Rows this long have two columns for each tile. If their right half is blank, they would
      // also match with one.
      const auto is_double = [&](const auto& row) { return std::ssize(row) >= 2 * width - 1; };
      if (is_exact && pitch == 2 && width > 1 && std::ranges::all_of(rows, is_double)) continue;
      const auto indent = is_exact ? 0 : indent_of(rows, width, pitch);
      auto tiles = indent ? tiles_in(rows, width, pitch, *indent) : std::nullopt;
      if (tiles && (is_exact ? is_exact_copy(*tiles, grid) : shows_the_walls(*tiles, grid)))
        return tiles;
    }
  }
  return std::nullopt;
}

/// Whether a tile shows its cost, as it does in the unsolved maze.
bool shows_its_cost(const Tiles& tiles, const Grid& grid, Cell tile) {
  const char32_t c = tiles[tile];
  return grid.costs.at(tile) > 1 &&
         (c == '~' || c == static_cast<char32_t>(floor_symbol(grid.costs, tile, false)));
}

/// Counts the symbols on the floor, except those that show an end or a cost.
std::map<char32_t, std::size_t> count_symbols(const Tiles& tiles, const Grid& grid) {
  BitRows ends(grid.size());
  for (const Cell end : all_ends(grid.ends)) ends.set(grid.point(end), true);
  std::map<char32_t, std::size_t> counts;
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    const Point p = grid.point(tile);
    if (grid.floor.at(p) && !ends.at(p) && !shows_its_cost(tiles, grid, tile))
      ++counts[tiles[tile]];
  }
  return counts;
}

/// Returns the symbol of plain floor, or 0 if the drawing seems to have none.
char32_t blank_among(const std::map<char32_t, std::size_t>& counts) {
  // If dots are the only marks, they may be a path that covers all the floor.
  const auto is_other_mark = [](const auto& count) { return !is_among(count.first, U".:SEG"); };
  for (const char32_t c : std::u32string_view(U" 01.-_")) {
    if (counts.contains(c) && (c != '.' || std::ranges::any_of(counts, is_other_mark))) return c;
  }
  return 0;
}

/// Returns the tiles that are certainly marked as path, including the ends.
BitRows marks_in(const Tiles& tiles, const Grid& grid, char32_t blank) {
  const std::set<char32_t> floor = symbols_on(grid.floor, tiles);
  BitRows marked(grid.size());
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    const char32_t c = tiles[tile];
    marked.set(grid.point(tile),
               c != blank && c != ' ' && floor.contains(c) && !shows_its_cost(tiles, grid, tile));
  }
  for (const Cell end : all_ends(grid.ends)) marked.set(grid.point(end), true);
  return marked;
}

/// Line art may mark only the cells. In that case, this marks the passages between them too.
void join_marked_cells(const Grid& grid, BitRows& marked) {
  BitRows joined = marked;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    const Point p = grid.point(tile);
    if (p.x % 2 == p.y % 2) continue;
    if (marked.at(p)) return;
    const Point along = compass[p.x % 2 == 0 ? east : south];
    joined.set(p, grid.floor.at(p) && marked.at(p + along) && marked.at(p - along));
  }
  marked = std::move(joined);
}

/// The graph of the marked tiles. The maze's own floor decides which corners a step may cut.
class MarkedTiles : public TileGraph {
 public:
  MarkedTiles(const Grid& grid, const BitRows& marked, CutCorners cut)
      : TileGraph(grid, {.diagonal = true, .cut_corners = cut}), marked_(&marked) {}

  template <class Visit>
  void for_each_step(Cell tile, Visit visit) const {
    TileGraph::for_each_step(tile, [&](Cell next, Weight length) {
      if (marked_->at(point_of(marked_->size(), next))) visit(next, length);
    });
  }

 private:
  const BitRows* marked_;
};

Grid with_floor(const Grid& grid, BitRows floor) {
  Grid changed(std::move(floor));
  changed.ends = grid.ends;
  changed.costs = grid.costs;
  return changed;
}

/// Returns the cheapest legal path over the marked tiles, or an empty path if there is none.
Path legal_path(BitRows marked, const Grid& grid, const SolveOptions& rules) {
  if (rules.diagonal) {
    const MarkedTiles graph(grid, marked, rules.cut_corners);
    return search_dijkstra(graph, SearchEnds(grid.ends), Unwatched{}).path;
  }
  for (int y = 0; y < grid.size().height; ++y)
    std::ranges::transform(marked.row(y), grid.floor.row(y), marked.row(y).begin(), std::bit_and{});
  return solve(with_floor(grid, std::move(marked)), {.turn_cost = rules.turn_cost}).path;
}

/// Returns the answer that follows a path. Any other marked tile, except a goal, is a detour.
Answer with_detours(const Path& path, BitRows marked, const Grid& grid) {
  Answer answer{Answer::Kind::places};
  for (const Cell tile : path) answer.items.push_back(grid.point(tile));
  for (const Point tile : answer.items) marked.set(tile, false);
  for (const Cell goal : grid.ends.goals) marked.set(grid.point(goal), false);
  for (int y = 0; y < grid.size().height; ++y)
    for_each_bit(marked.row(y), [&](int x) { answer.detours.push_back(grid.cell({x, y})); });
  return answer;
}

/// Returns a legal path to a goal if the marks form one. Otherwise it returns an illegal one, or
/// failing that, the path that comes nearest to a goal.
Answer follow(const BitRows& marked, const Grid& grid, const SolveOptions& rules) {
  BitRows with_digits = marked;
  Grid shown = grid;
  for (Cell tile = 0; tile < grid.costs.bound(); ++tile) {
    if (shows_digit(grid, tile)) with_digits.set(grid.point(tile), true);
    // A digit that has been drawn over hides nothing.
    if (marked.at(grid.point(tile))) shown.costs.set(tile, 1);
  }
  const Path over_digits = legal_path(with_digits, grid, rules);
  const bool is_hidden = digits_hide_path(shown, over_digits);
  const bool is_clear = !over_digits.empty() && !is_hidden;
  Answer answer = with_detours(over_digits, marked, grid);
  if (is_clear && answer.detours.empty()) return answer;
  if (const Path path = legal_path(marked, grid, rules); !path.empty())
    return with_detours(path, marked, grid);
  if (is_clear) return answer;
  const SolveOptions loose{.diagonal = rules.diagonal,
                           .cut_corners = rules.diagonal ? CutCorners::always : CutCorners::never,
                           .nearest = true};
  const Path nearest = solve(with_floor(grid, is_hidden ? marked : with_digits), loose).path;
  answer = with_detours(nearest, BitRows(grid.size()), grid);
  answer.is_hidden = is_hidden;
  return answer;
}

Answer read_drawing(const Tiles& tiles, const Grid& grid, const SolveOptions& rules,
                    bool has_cells) {
  const auto read_with = [&](char32_t blank) {
    BitRows marked = marks_in(tiles, grid, blank);
    if (has_cells) join_marked_cells(grid, marked);
    return follow(marked, grid, rules);
  };
  const auto counts = count_symbols(tiles, grid);
  const char32_t blank = blank_among(counts);
  Answer drawn = read_with(blank);
  drawn.is_unmarked = counts.size() <= 1;
  if (blank != 0 || drawn.detours.empty()) return drawn;
  // A symbol that covers all the floor, including the dead ends, must be the symbol of plain floor.
  const auto count_of = [](const auto& count) { return count.second; };
  return read_with(std::ranges::max_element(counts, {}, count_of)->first);
}

/// Converts an answer in tiles to one in cells.
Answer in_cells(const Answer& drawn, const MazeInTiles& tiles, const Maze& maze) {
  const Size size = maze.layout().size;
  Answer answer{.kind = Answer::Kind::places, .is_unmarked = drawn.is_unmarked};
  std::set<Cell> passed;
  for (const Point tile : drawn.items) {
    const Point cell = tiles.spacing.cell_under(tile, size);
    // An opening may lead through cells that a mask leaves out.
    const bool is_in_an_opening = !maze.contains(cell_at(size, cell)) && tiles.grid.is_floor(tile);
    if (is_in_an_opening || (!answer.items.empty() && answer.items.back() == cell)) continue;
    answer.items.push_back(cell);
    passed.insert(cell_at(size, cell));
  }
  for (const Cell tile : drawn.detours) {
    const Cell cell = cell_at(size, tiles.spacing.cell_under(tiles.grid.point(tile), size));
    if (passed.insert(cell).second) answer.detours.push_back(cell);
  }
  return answer;
}

std::optional<Answer> find_in(std::span<const Line> lines, const Maze& maze,
                              const std::optional<Recipe>& recipe, const SolveOptions& rules) {
  const MazeInTiles styled = in_tiles(maze, recipe);
  // Line art shows plain cells, whatever tiles the recipe asks for.
  const MazeInTiles plain{to_grid(maze)};
  for (const Match match : {Match::exact, Match::loose}) {
    for (const MazeInTiles* tiles : {&plain, &styled}) {
      const std::optional<Tiles> copy = find_copy(lines, tiles->grid, match);
      if (!copy) continue;
      return in_cells(read_drawing(*copy, tiles->grid, rules, tiles == &plain), *tiles, maze);
    }
  }
  return std::nullopt;
}

/// Line art has a thin, closed outer wall. Returns such a copy with the grid's own outer wall.
std::optional<Tiles> find_line_art(std::span<const Line> lines, const Grid& grid) {
  const auto begins_a_box = [](const Line& line) {
    return trimmed(line.text).starts_with("+-") || trimmed(line.text).starts_with("┌─");
  };
  const auto maze = std::ranges::any_of(lines, begins_a_box) ? to_maze(grid) : std::nullopt;
  if (!maze) return std::nullopt;
  const Grid closed = to_grid(*maze);
  const std::optional<Tiles> copy = find_copy(lines, closed, Match::loose);
  if (!copy) return std::nullopt;
  Tiles tiles(grid.size().area(), '#');
  for (Cell tile = 0; tile < tiles.size(); ++tile) {
    const Point p = grid.point(tile);
    if (!closed.size().contains(p)) continue;
    const char32_t c = (*copy)[closed.cell(p)];
    tiles[tile] = grid.floor.at(p) && is_among(c, U"-|─│") && !closed.floor.at(p) ? U' ' : c;
  }
  return tiles;
}

std::optional<Answer> find_in(std::span<const Line> lines, const Grid& grid,
                              const SolveOptions& rules) {
  std::optional<Tiles> copy = find_copy(lines, grid, Match::exact);
  if (!copy) copy = find_line_art(lines, grid);
  if (!copy) copy = find_copy(lines, grid, Match::loose);
  if (!copy) return std::nullopt;
  for (const Line& line : lines) {
    if (grid.costs.any() && line.text.starts_with(moves_caption))
      return parse_answer(line.text, true, {rules});
  }
  return read_drawing(*copy, grid, rules, false);
}

/// If the text is a nested array on one line, puts each of its rows on a line of its own.
std::string with_rows_on_lines(std::string_view text) {
  std::string rows(text);
  if (trimmed(text).starts_with("[[") && trimmed(text).find('\n') == npos)
    std::ranges::replace(rows, ']', '\n');
  return rows;
}

}  // namespace

std::optional<Answer> find_drawn_path(std::string_view text, const Puzzle& puzzle,
                                      const SolveOptions& rules) {
  const std::string rows = with_rows_on_lines(text);
  const std::vector<Line> lines = split_lines(rows);
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr) return find_in(lines, std::get<Grid>(puzzle.board), rules);
  if (!maze->layout().is_flat() || std::ssize(lines) <= 2 * maze->layout().size.height)
    return std::nullopt;
  return find_in(lines, *maze, puzzle.recipe, rules);
}

}  // namespace hedgerow
