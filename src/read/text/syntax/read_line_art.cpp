// Finds and reads line art, in which the walls are strokes between posts.

#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/marks.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/syntax/candidate.hpp"
#include "read/text/syntax/canvas.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_row_posts = 2;
constexpr std::size_t min_row_verticals = 2;
constexpr int max_symbols_to_solid_ratio = 3;

/// The lines just above and below the art may point at its openings.
constexpr std::size_t max_margin_lines = 2;
constexpr int max_margin_line_symbols = 3;

/// The kinds of stroke that one line of text has.
struct LineKind {
  bool is_art = false;
  bool has_horizontal = false;
  bool has_vertical = false;
  bool is_ruler = false;
  bool is_solid = false;
  bool has_adjacent_verticals = false;
  bool has_tiles = false;  ///< It has walls of '#', or dots in place of blanks.
  std::size_t width = 0;
};

LineKind kind_of(const Line& line) {
  const std::u32string text = art_characters(line);
  std::size_t horizontal = 0;
  std::size_t vertical = 0;
  std::size_t other = 0;
  std::size_t solid = 0;
  char32_t previous = 0;
  for (const char32_t c : text) {
    horizontal += (arms_of(c) & 10U) != 0 ? 1 : 0;
    vertical += has_arm(c, south) && c != '+' ? 1 : 0;
    other += c != ' ' && arms_of(c) == 0 ? 1 : 0;
    solid += c == previous && is_usual_wall(c) ? 1 : 0;
    previous = c;
  }
  const std::size_t first = text.find_first_not_of(U' ');
  if (first == std::u32string::npos) return {};
  const bool one_symbol =
      std::ranges::all_of(text, [&](char32_t c) { return c == ' ' || c == text[first]; });
  // A row of posts may have no walls at all, and a path may pass between the posts.
  const bool only_posts =
      other >= min_row_posts && text.find(std::u32string(2, text[first])) == std::u32string::npos &&
      std::ranges::all_of(text,
                          [&](char32_t c) { return c == ' ' || c == text[first] || is_trail(c); });
  const bool has_strokes = horizontal + vertical > 0 || std::ranges::any_of(text, is_box_character);
  return {.is_art = vertical >= min_row_verticals || (has_strokes && !has_word(text)) || only_posts,
          .has_horizontal = horizontal > 0,
          .has_vertical = vertical > 0,
          .is_ruler = one_symbol && is_horizontal(text[first]) && text[first] != '_' &&
                      trimmed(line.text).find(' ') == std::string_view::npos,
          .is_solid = max_symbols_to_solid_ratio * solid > horizontal + vertical + other,
          .has_adjacent_verticals = text.find(U"||") != std::u32string::npos,
          .has_tiles = (vertical > 0 && is_among('#', text)) ||
                       (text.find(U"..") != std::u32string::npos &&
                        trimmed(line.text).find(' ') == std::string_view::npos),
          .width = text.find_last_not_of(U' ') + 1};
}

/// Whether the strokes follow no lattice, and so are wall tiles. One or two such rows are only a
/// typing error.
bool is_drawn_in_tiles(std::span<const LineKind> art) {
  constexpr std::ptrdiff_t min_rows = 3;
  return std::ranges::count_if(art, &LineKind::has_adjacent_verticals) >= min_rows ||
         std::ranges::count_if(art, &LineKind::has_tiles) >= min_rows;
}

/// Reads line art into tiles, so that the rules for openings and outer walls apply, and then
/// converts the tiles to cells.
class ArtReader {
 public:
  explicit ArtReader(const Canvas& canvas)
      : canvas_(&canvas),
        cells_(canvas.cells()),
        pitch_(canvas.pitch()),
        tiles_(tiles_of(cells_)),
        symbols_(cells_.area(), U' ') {
    as_.format = canvas.format();
    for_each_point({cells_.width + 1, cells_.height + 1}, [&](Point cell) {
      const Point post = canvas.post(cell);
      if (as_.format == Format::box && is_letter(canvas.at(post))) throw misfit(post);
      if (cell.x < cells_.width) read_north_side(cell);
      if (cell.y < cells_.height) read_west_side(cell);
      if (cells_.contains(cell)) read_inside(cell);
    });
    set_posts(true);
  }

  /// Reads the arrows, letters and words outside the outer wall, which mark the opening beside
  /// them.
  void read_margins(const Surroundings& around) {
    const Point corner = canvas_->post({cells_.width, cells_.height});
    for (int row = 0; row <= corner.y; ++row) {
      const auto [first, last] = canvas_->extent(row);
      const int y =
          std::min((underscores() ? std::max(row - 1, 0) : row) / pitch_.height, cells_.height - 1);
      for (int x = first; x < 0; ++x)
        point_at({0, y}, west, canvas_->at({x, row}), canvas_->at({x + 1, row}));
      for (int x = corner.x + 1; x < last; ++x) {
        point_at({cells_.width - 1, y}, east, canvas_->at({x, row}), canvas_->at({x + 1, row}));
      }
    }
    const auto [above, below] = around.nearest(max_margin_lines);
    for (const Line& line : above) read_margin_line(line, 0, north);
    for (const Line& line : below) read_margin_line(line, cells_.height - 1, south);
  }

  Proposal finish(const ReadOptions& options) && {
    read_symbols(options);
    const bool closed = !has_opening();
    const bool is_contest_size = cells_ == Size{16, 16} || cells_ == Size{32, 32};
    const bool unmarked = tiles_.ends == Ends{};
    const bool by_contest_rule =
        as_.format == Format::micromouse || (closed && is_contest_size && unmarked);
    if (!by_contest_rule) settle_tile_ends(tiles_, as_, true);
    if (const auto enclosure = Enclosure::of(tiles_); enclosure && encloses_the_ends(*enclosure)) {
      enclosure->seal(tiles_);
    }

    const Ends in_tiles = std::exchange(tiles_.ends, {});
    set_posts(false);
    close_passages_to_sealed_cells();
    std::optional<Maze> maze = to_maze(tiles_);
    if (!maze)
      throw input_error(canvas_->where({}), "this line art encloses no cells; draw its outer wall");
    if (as_.start == EndSource::guess) {
      maze->ends = first_and_last(*maze);
    } else {
      if (in_tiles.start) maze->ends.start = cell_beside(*in_tiles.start);
      for (const Cell goal : in_tiles.goals) maze->ends.goals.push_back(cell_beside(goal));
    }
    if (by_contest_rule) {
      as_.format = Format::micromouse;
      place_micromouse_ends(*maze, as_);
    }
    const auto is_inside = [&](Cell cell) { return maze->contains(cell); };
    if (!std::ranges::all_of(all_ends(maze->ends), is_inside)) {
      throw input_error(
          canvas_->where({}),
          "an end of this line art falls outside its outer wall; mark S and E inside it");
    }
    return {.reading = {{std::move(*maze)}, std::move(as_)}, .order_is_a_guess = order_is_a_guess_};
  }

 private:
  [[nodiscard]] bool underscores() const { return canvas_->format() == Format::underscores; }

  [[nodiscard]] Error misfit(Point p) const {
    return input_error(canvas_->where(p), quote(to_utf8(canvas_->at(p))),
                       " does not fit this line art, whose posts are ", pitch_.width,
                       " columns apart; fix it");
  }

  void put_symbol(Point cell, char32_t c, Point from) {
    char32_t& held = symbols_[cell_at(cells_, cell)];
    if (c == ' ' || c == held || (held != ' ' && is_trail(c))) return;
    if (held != ' ' && !is_trail(held)) throw misfit(from);
    held = c;
  }

  /// Reads a character where a wall is absent. It is part of a drawn path, or in the outer wall it
  /// is a mark for the cell inside.
  void read_gap(Point cell, int side, Point from) {
    const char32_t c = canvas_->at(from);
    const Point other = cell + compass[side];
    if (c == ' ' || c == ':') return;
    if (arms_of(c) != 0 || (cells_.contains(cell) && cells_.contains(other) && !is_trail(c)))
      throw misfit(from);
    if (!cells_.contains(cell) || !cells_.contains(other))
      put_symbol(cells_.contains(cell) ? cell : other, c, from);
  }

  void read_north_side(Point cell) {
    const Point post = canvas_->post(cell);
    std::u32string pattern;
    for (int dx = 1; dx < pitch_.width; ++dx)
      pattern += is_horizontal(canvas_->at(post + Point{dx, 0})) ? U'-' : U' ';
    bool wall = is_among('-', pattern);
    if (pitch_.width == 1)
      wall = has_arm(canvas_->at(post), east) && has_arm(canvas_->at(post + compass[east]), west);
    tiles_.floor.set(tile_of(cell) + compass[north], !wall);
    if (underscores() && cell.y > 0) return;  // That line is also the inside of the cell above.

    if (wall && wall_pattern_.empty()) wall_pattern_ = pattern;
    for (int dx = 1; dx < pitch_.width; ++dx) {
      const Point p = post + Point{dx, 0};
      if (!wall) {
        read_gap(cell, north, p);
      } else if (pattern[dx - 1] != wall_pattern_[dx - 1] ||
                 (pattern[dx - 1] == ' ' && canvas_->at(p) != ' ')) {
        throw misfit(p);
      }
    }
  }

  /// Returns how many rows below a post show the inside of its cell.
  [[nodiscard]] int inside_rows() const {
    return underscores() ? pitch_.height : pitch_.height - 1;
  }

  void read_west_side(Point cell) {
    const Point post = canvas_->post(cell);
    const char32_t below = canvas_->at(post + compass[south]);
    const bool wall = inside_rows() > 0
                          ? is_vertical(below)
                          : has_arm(canvas_->at(post), south) && has_arm(below, north);
    tiles_.floor.set(tile_of(cell) + compass[west], !wall);
    for (int dy = 1; dy < pitch_.height + (underscores() && pitch_.height == 1 ? 1 : 0); ++dy) {
      const Point p = post + Point{0, dy};
      if (wall && !is_vertical(canvas_->at(p))) throw misfit(p);
      if (!wall && (!underscores() || canvas_->at(p) != '_')) read_gap(cell, west, p);
    }
  }

  void read_inside(Point cell) {
    tiles_.floor.set(tile_of(cell), true);
    for (int dy = 1; dy <= inside_rows(); ++dy) {
      for (int dx = 1; dx < pitch_.width; ++dx) {
        const Point p = canvas_->post(cell) + Point{dx, dy};
        const char32_t c = canvas_->at(p);
        if (underscores() && c == '_') continue;
        if (arms_of(c) != 0) throw misfit(p);
        put_symbol(cell, c, p);
        // A letter hides the underscore that may belong there.
        if (underscores() && c != ' ' && pitch_ == Size{2, 1} && cell.y + 1 < cells_.height)
          hidden_floors_ = true;
      }
    }
  }

  /// Sets the tile of every post. While the outer wall is being found, a post that no wall touches
  /// is floor.
  void set_posts(bool lone_ones_are_floor) {
    for_each_point({cells_.width + 1, cells_.height + 1}, [&](Point cell) {
      const Point post{2 * cell.x, 2 * cell.y};
      const bool lone = std::ranges::all_of(search_order, [&](int side) {
        return !tiles_.size().contains(post + compass[side]) ||
               tiles_.floor.at(post + compass[side]);
      });
      tiles_.floor.set(post, lone && lone_ones_are_floor);
    });
  }

  void close_passages_to_sealed_cells() {
    for (Cell cell = 0; cell < symbols_.size(); ++cell) {
      const Point tile = tile_of(point_of(cells_, cell));
      for (int side = 0; side < 4 && !tiles_.floor.at(tile); ++side)
        tiles_.floor.set(tile + compass[side], false);
    }
  }

  void point_at(Point cell, int side, char32_t c, char32_t next) {
    if ((!is_mark_letter(c) && !arrow_direction(c)) || is_letter(next)) return;
    if (!tiles_.floor.at(tile_of(cell) + compass[side])) return;
    char32_t& held = symbols_[cell_at(cells_, cell)];
    if (held == ' ' || (is_trail(held) && is_mark_letter(c))) held = c;
  }

  void read_margin_line(const Line& line, int y, int side) {
    const std::u32string text = art_characters(line);
    if (std::ranges::count_if(text, [](char32_t c) { return c != ' '; }) > max_margin_line_symbols)
      return;
    for (std::size_t column = 0; column < text.size(); ++column) {
      const int x = (static_cast<int>(column) - canvas_->left()) / pitch_.width;
      for (const int near : {x, x - 1, x + 1}) {
        if (!cells_.contains({near, y}) || !tiles_.floor.at(tile_of({near, y}) + compass[side]))
          continue;
        point_at({near, y}, side, text[column], U' ');
        break;
      }
    }
  }

  void read_symbols(const ReadOptions& options) {
    SymbolGrid grid(cells_.width, cells_.height, [&](Point cell) {
      return canvas_->where(canvas_->post(cell) + Point{pitch_.width / 2, 1});
    });
    for (Cell cell = 0; cell < symbols_.size(); ++cell) {
      if (symbols_[cell] != ' ') grid.set(point_of(cells_, cell), symbols_[cell]);
    }
    std::vector<SymbolId> free;
    for (std::size_t id = 1; id < grid.symbols().size(); ++id) {
      if (!is_among(grid[id].character, U".~:")) free.push_back(static_cast<SymbolId>(id));
    }
    Marks marks = propose_marks(grid, free, nullptr, options).front();
    // A single path character is not an end.
    if (marks.symbols.size() == 1 && grid[marks.symbols[0]].count == 1 &&
        is_trail(grid[marks.symbols[0]].character))
      marks = {};
    if (marks.fault) throw Error(*marks.fault);
    marks.record(as_);
    order_is_a_guess_ = marks.order_is_a_guess;
    for (const SymbolId id : free) {
      const Symbol& symbol = grid[id];
      if (is_trail(symbol.character) || std::ranges::count(marks.symbols, id) != 0) continue;
      throw input_error(grid.where(symbol.first), quote(symbol.text),
                        " in a cell of this line art is not understood; ",
                        "remove it, or mark the ends with S and E");
    }

    const auto tile = [&](Cell cell) { return tiles_.cell(tile_of(point_of(cells_, cell))); };
    if (marks.ends.start) tiles_.ends.start = tile(*marks.ends.start);
    for (const Cell goal : marks.ends.goals) tiles_.ends.goals.push_back(tile(goal));
    for (Cell cell = 0; cell < symbols_.size(); ++cell) {
      if (is_among(symbols_[cell], U"~:")) tiles_.costs.set_mud(tile(cell));
    }
    if (hidden_floors_) as_.notes.emplace_back("a cell with a mark in it is open below");
  }

  [[nodiscard]] bool has_opening() const {
    const auto enclosure = Enclosure::of(tiles_);
    return !enclosure || !enclosure->openings().empty();
  }

  [[nodiscard]] bool encloses_the_ends(const Enclosure& enclosure) const {
    const auto inside = [&](Cell tile) { return enclosure.holds(tiles_.point(tile)); };
    return tiles_.ends.start && std::ranges::all_of(all_ends(tiles_.ends), inside);
  }

  /// Returns the cell that is at a tile, or that an opening leads to.
  [[nodiscard]] Cell cell_beside(Cell tile) const {
    const Point p = tiles_.point(tile);
    for (const Point step : compass) {
      const Point next = p + step;
      if (next.x % 2 == 1 && next.y % 2 == 1 && tiles_.is_floor(next))
        return cell_at(cells_, {next.x / 2, next.y / 2});
    }
    return cell_at(cells_,
                   {std::min(p.x / 2, cells_.width - 1), std::min(p.y / 2, cells_.height - 1)});
  }

  static Ends first_and_last(const Maze& maze) {
    Cell first = 0;
    Cell last = maze.id_count() - 1;
    while (!maze.contains(first)) ++first;
    while (!maze.contains(last)) --last;
    return {first, {last}};
  }

  const Canvas* canvas_;
  Size cells_;
  Size pitch_;
  Grid tiles_;
  std::u32string symbols_;
  std::u32string wall_pattern_;
  bool hidden_floors_ = false;
  bool order_is_a_guess_ = false;
  ReadAs as_;
};

}  // namespace

Candidates find_line_art(std::span<const Line> lines) {
  const auto has_vertical = [](const Line& line) {
    return line.text.find_first_of("|I\xE2\xC2") != std::string_view::npos;
  };
  if (std::ranges::none_of(lines, has_vertical)) return {};
  std::vector<LineKind> kinds;
  std::ranges::transform(lines, std::back_inserter(kinds), kind_of);
  const auto together = [&](LineRange upper, LineRange lower) {
    return !kinds[upper.end - 1].has_horizontal || !kinds[lower.begin].has_horizontal;
  };

  Candidates candidates;
  for (LineRange range :
       find_ranges(lines, [&](std::size_t at) { return kinds[at].is_art; }, together)) {
    // A maze of solid tiles may have '-' for floor or a path of '|'.
    if (range.begin > 0 && kinds[range.begin - 1].is_solid &&
        kinds[range.begin - 1].width == kinds[range.begin].width)
      continue;
    const auto is_outside = [&](std::size_t at, std::size_t inner) {
      const bool doubles_the_wall = kinds[at].is_ruler && kinds[inner].has_horizontal &&
                                    kinds[inner].width != kinds[at].width;
      return doubles_the_wall ||
             (!kinds[at].has_horizontal &&
              (!kinds[at].has_vertical || kinds[at].width * 2 < kinds[inner].width));
    };
    while (range.size() > 1 && is_outside(range.begin, range.begin + 1)) ++range.begin;
    while (range.size() > 1 && is_outside(range.end - 1, range.end - 2)) --range.end;

    const std::span<const LineKind> art(&kinds[range.begin], range.size());
    if (std::ranges::count_if(art, &LineKind::has_horizontal) < 2 ||
        std::ranges::none_of(art, &LineKind::has_vertical) || art.front().is_solid ||
        is_drawn_in_tiles(art)) {
      continue;
    }
    candidates.push_back({lines, range, range.size(),
                          std::ranges::max(art, {}, &LineKind::width).width, LineArtSyntax{}});
  }
  return candidates;
}

Reading read_line_art(const Candidate& candidate, const ReadOptions& options,
                      const Surroundings& around) {
  const Canvas canvas(candidate.own_lines());
  ArtReader reader(canvas);
  reader.read_margins({.before = candidate.lines.first(candidate.range.begin),
                       .after = candidate.lines.subspan(candidate.range.end)});
  return choose_reading(with_stated_ends(std::move(reader).finish(options),
                                         find_stated_numbers(around, canvas.cells()), options),
                        options, canvas.where({}));
}

}  // namespace hedgerow
