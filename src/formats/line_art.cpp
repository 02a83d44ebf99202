// The line art formats: `ascii`, `box`, `underscores` and `micromouse`.

#include <array>

#include "encoding/unicode.hpp"
#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/overlay.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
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

constexpr Style ascii_style{U"+", "---", "|", 'E'};
constexpr Style micromouse_style{U"o", "---", "|", 'G'};
constexpr Style box_style{U"·╵╶└╷│┌├╴┘─┴┐┤┬┼", "───", "│", 'E'};

class ArtWriter {
 public:
  ArtWriter(const Maze& maze, const Path& path, const Style& style)
      : maze_(&maze),
        size_(maze_->layout().size),
        style_(&style),
        letters_(maze_->ends, style.goal),
        on_path_(cells_on(path_in_tiles(path, size_, tiles_of(size_)), tiles_of(size_))) {}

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
    return exists(cell) && on_path_.size().height > 0 && on_path_.at(tile_of(cell) + shift);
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
  BitRows on_path_;  ///< The tiles of the path. It is empty if there is no path.
};

template <const Style& Strokes>
void write_art(const Maze& maze, const Path& path, BlockWriter& out) {
  ArtWriter(maze, path, Strokes).write(out);
}

Reading read_art(const Input& input) { return find_maze(input, {.line_art = true}); }

}  // namespace

extern const FormatRow ascii_format{.name = "ascii",
                                    .summary = "+---+ line art",
                                    .holds = FormatInfo::Holds::cells,
                                    .read = read_art,
                                    .write = write_art<ascii_style>,
                                    .keeps = {.costs = Capacity::Costs::mud},
                                    .is_art = true};

extern const FormatRow box_format{.name = "box",
                                  .summary = "line art in box-drawing characters",
                                  .holds = FormatInfo::Holds::cells,
                                  .read = read_art,
                                  .write = write_art<box_style>,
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
                                         .write = write_art<micromouse_style>,
                                         .keeps = {.costs = Capacity::Costs::mud},
                                         .is_art = true};

}  // namespace hedgerow
