#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"
#include "read/text/line_art/canvas.hpp"
#include "read/text/line_art/strokes.hpp"
#include "read/text/marks.hpp"
#include "read/text/tile_ends.hpp"
#include "read/text/wall_bits.hpp"

namespace hedgerow {
namespace {

constexpr int max_margin_line_symbols = 3;

/// Reads line art into tiles, where the rules for openings and outlines apply, and from there
/// into cells.
class ArtReader {
 public:
  explicit ArtReader(const Canvas& canvas)
      : canvas_(&canvas),
        cells_(canvas.cells()),
        pitch_(canvas.pitch()),
        tiles_(tiles_of(cells_)),
        symbols_(cells_.area(), U' ') {
    as_.format = canvas.format();
    for (int y = 0; y <= cells_.height; ++y) {
      for (int x = 0; x <= cells_.width; ++x) {
        if (const Point post = canvas.post({x, y});
            as_.format == Format::box && is_letter(canvas.at(post)))
          throw misfit(post);
        if (x < cells_.width) read_north_side({x, y});
        if (y < cells_.height) read_west_side({x, y});
        if (cells_.contains({x, y})) read_inside({x, y});
      }
    }
    set_posts(true);
  }

  /// Arrows, letters and words outside the outer wall mean the opening beside them.
  void read_margins(std::span<const Line> above, std::span<const Line> below) {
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
    for (const Line& line : above) read_margin_line(line, 0, north);
    for (const Line& line : below) read_margin_line(line, cells_.height - 1, south);
  }

  Reading finish(const ReadOptions& options) && {
    read_symbols(options);
    const bool closed = !has_opening();
    const bool is_contest_size = cells_ == Size{16, 16} || cells_ == Size{32, 32};
    const bool unmarked = !tiles_.ends.start && tiles_.ends.goals.empty();
    const bool by_contest_rule =
        as_.format == Format::micromouse || (closed && is_contest_size && unmarked);
    if (!by_contest_rule) settle_tile_ends(tiles_, as_, true);
    if (const auto enclosure = Enclosure::of(tiles_);
        enclosure && closed_round_the_ends(*enclosure)) {
      enclosure->seal(tiles_);
    }

    const Ends in_tiles = std::exchange(tiles_.ends, {});
    set_posts(false);
    close_ways_to_sealed_cells();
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
    if (!std::ranges::all_of(maze->ends.goals, is_inside) ||
        (maze->ends.start && !is_inside(*maze->ends.start))) {
      throw input_error(
          canvas_->where({}),
          "an end of this line art falls outside its outer wall; mark S and E inside it");
    }
    return {{std::move(*maze)}, std::move(as_)};
  }

 private:
  [[nodiscard]] bool underscores() const { return canvas_->format() == Format::underscores; }

  [[nodiscard]] Error misfit(Point p) const {
    return input_error(
        canvas_->where(p), quote(to_utf8(canvas_->at(p))),
        " does not fit this line art, whose posts are ", pitch_.width, " columns apart; mend it",
        Message::if_offered(
            "wall", Message(", or give ", OptionName{"wall"}, " to read the characters as tiles")));
  }

  void put_symbol(Point cell, char32_t c, Point from) {
    char32_t& held = symbols_[cell_at(cells_, cell)];
    if (c == ' ' || c == held || (held != ' ' && is_trail(c))) return;
    if (held != ' ' && !is_trail(held)) throw misfit(from);
    held = c;
  }

  /// A character in a gap: part of a drawn path, or in the outer wall a mark for the cell inside.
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

  /// The rows below a post that show the inside of its cell.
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

  /// While the outline is looked for, a post that no wall touches is floor.
  void set_posts(bool lone_ones_are_floor) {
    for (int y = 0; y <= cells_.height; ++y) {
      for (int x = 0; x <= cells_.width; ++x) {
        const Point post{2 * x, 2 * y};
        const bool lone = std::ranges::all_of(search_order, [&](int side) {
          return !tiles_.size().contains(post + compass[side]) ||
                 tiles_.floor.at(post + compass[side]);
        });
        tiles_.floor.set(post, lone && lone_ones_are_floor);
      }
    }
  }

  void close_ways_to_sealed_cells() {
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
      if (!is_among(grid.symbols()[id].character, U".~:"))
        free.push_back(static_cast<SymbolId>(id));
    }
    Marks marks = propose_marks(grid, free, nullptr, options).front();
    // One step of a path is no end.
    if (marks.symbols.size() == 1 && grid.symbols()[marks.symbols[0]].count == 1 &&
        is_trail(grid.symbols()[marks.symbols[0]].character))
      marks = {};
    if (marks.fault) throw Error(*marks.fault);
    marks.record(as_);
    for (const SymbolId id : free) {
      const Symbol& symbol = grid.symbols()[id];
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

  [[nodiscard]] bool closed_round_the_ends(const Enclosure& enclosure) const {
    const auto inside = [&](Cell tile) { return enclosure.holds(tiles_.point(tile)); };
    return tiles_.ends.start && inside(*tiles_.ends.start) &&
           std::ranges::all_of(tiles_.ends.goals, inside);
  }

  /// The cell that a tile is, or that an opening leads to.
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
  ReadAs as_;
};

}  // namespace

Reading read_canvas(const Canvas& canvas, std::span<const Line> above, std::span<const Line> below,
                    const ReadOptions& options) {
  ArtReader reader(canvas);
  reader.read_margins(above, below);
  return std::move(reader).finish(options);
}

}  // namespace hedgerow
