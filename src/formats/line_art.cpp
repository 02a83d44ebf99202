// The line art formats: `ascii`, `box`, `underscores` and `micromouse`.

#include <array>

#include "encoding/unicode.hpp"
#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/overlay.hpp"
#include "model/compass.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

struct Style {
  std::u32string_view posts;  ///< Indexed by a bit for each wall: north 1, east 2, south 4, west 8.
  std::string_view horizontal;
  std::string_view vertical;
  char goal;
};

class ArtWriter {
 public:
  ArtWriter(const Maze& maze, const Path& path, const Style& style)
      : maze_(&maze),
        size_(maze_->layout().size),
        style_(&style),
        letters_(maze_->ends, style.goal),
        on_path_(tiles_of(size_)) {
    Point from{-1, -1};
    for (const Cell cell : path) {
      const Point tile = tile_of(point_of(size_, cell));
      on_path_.set(tile, true);
      if (from.x >= 0) on_path_.set({(from.x + tile.x) / 2, (from.y + tile.y) / 2}, true);
      from = tile;
    }
  }

  void write(BlockWriter& out) const {
    for (int y = 0; y <= size_.height; ++y) {
      write_line(out, [&](int x) { return post_and_wall({x, y}); });
      if (y < size_.height) write_line(out, [&](int x) { return wall_and_cell({x, y}); });
    }
  }

 private:
  template <class Piece>
  void write_line(BlockWriter& out, Piece piece) const {
    std::string line;
    for (int x = 0; x <= size_.width; ++x) line += piece(x);
    line.erase(line.find_last_not_of(' ') + 1);
    out.put(line, '\n');
  }

  [[nodiscard]] bool exists(Point cell) const {
    return size_.contains(cell) && maze_->contains(cell_at(size_, cell));
  }

  [[nodiscard]] bool has_wall(Point cell, int side) const {
    return exists(cell) ? !maze_->is_open(cell_at(size_, cell), side)
                        : exists(cell + compass[side]);
  }

  [[nodiscard]] bool is_on_path(Point cell, Point shift) const {
    return exists(cell) && on_path_.at(tile_of(cell) + shift);
  }

  /// Returns the text of a cell's top left post and its north side.
  [[nodiscard]] std::string post_and_wall(Point cell) const {
    const std::array walls{has_wall(cell + compass[north], west), has_wall(cell, north),
                           has_wall(cell, west), has_wall(cell + compass[west], north)};
    std::size_t arms = 0;
    for (int side = 0; side < 4; ++side) arms |= walls[side] ? 1U << side : 0;
    const std::string post =
        arms == 0 && !exists(cell) ? " " : to_utf8(style_->posts[arms % style_->posts.size()]);
    return concat(post, walls[east]                        ? style_->horizontal
                        : is_on_path(cell, compass[north]) ? " . "
                                                           : "   ");
  }

  /// Returns the text of a cell's west side and its inside.
  [[nodiscard]] std::string wall_and_cell(Point cell) const {
    const std::string_view side = has_wall(cell, west)              ? style_->vertical
                                  : is_on_path(cell, compass[west]) ? "."
                                                                    : " ";
    char inside = ' ';
    if (exists(cell)) {
      const Cell id = cell_at(size_, cell);
      inside = letters_.at(id);
      if (inside == 0) inside = floor_symbol(maze_->costs, id, is_on_path(cell, {}));
      if (is_digit(inside)) inside = is_on_path(cell, {}) ? '.' : ' ';
    }
    return concat(side, ' ', inside, ' ');
  }

  const Maze* maze_;
  Size size_;
  const Style* style_;
  EndLetters letters_;
  BitRows on_path_;
};

void write_ascii(const Maze& maze, const Path& path, BlockWriter& out) {
  ArtWriter(maze, path, {U"+", "---", "|", 'E'}).write(out);
}

void write_micromouse(const Maze& maze, const Path& path, BlockWriter& out) {
  ArtWriter(maze, path, {U"o", "---", "|", 'G'}).write(out);
}

void write_box(const Maze& maze, const Path& path, BlockWriter& out) {
  ArtWriter(maze, path, {U"·╵╶└╷│┌├╴┘─┴┐┤┬┼", "───", "│", 'E'}).write(out);
}

Reading read_art(const Input& input) { return find_maze(input, {.line_art = true}); }

}  // namespace

extern const FormatRow ascii_format{.name = "ascii",
                                    .summary = "+---+ line art",
                                    .holds = FormatInfo::Holds::cells,
                                    .read = read_art,
                                    .write = write_ascii,
                                    .keeps = {.costs = Capacity::Costs::mud},
                                    .is_art = true};

extern const FormatRow box_format{.name = "box",
                                  .summary = "line art in box-drawing characters",
                                  .holds = FormatInfo::Holds::cells,
                                  .read = read_art,
                                  .write = write_box,
                                  .keeps = {.costs = Capacity::Costs::mud},
                                  .is_art = true};

extern const FormatRow underscores_format{.name = "underscores",
                                          .summary = "|_ line art",
                                          .holds = FormatInfo::Holds::cells,
                                          .read = read_art};

extern const FormatRow micromouse_format{.name = "micromouse",
                                         .summary = "o---o line art with S and G",
                                         .holds = FormatInfo::Holds::cells,
                                         .read = read_art,
                                         .write = write_micromouse,
                                         .keeps = {.costs = Capacity::Costs::mud},
                                         .is_art = true};

}  // namespace hedgerow
