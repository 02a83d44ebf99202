#include "io/overlays.hpp"

#include <cstdint>
#include <sstream>
#include <utility>
#include <variant>

#include "draw/drawing.hpp"
#include "draw/page.hpp"
#include "formats/images/gif.hpp"
#include "formats/json/json_text.hpp"
#include "formats/overlay.hpp"
#include "io/formats.hpp"
#include "io/write.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "model/picture.hpp"
#include "recipe/tiles.hpp"

namespace hedgerow {
namespace {

/// Writes a still drawing, fitted to its page. Throws `refusal` if the format is not one.
void write_drawing(const Drawer& draw, const WriteOptions& options, bool may_turn_page,
                   std::string_view refusal, std::ostream& out) {
  const FormatRow& format = format_row(options);
  if (format.write_scene == nullptr)
    throw usage_error(Code::cannot_hold, format.name, " cannot show ", refusal);
  BlockWriter writer(out);
  format.write_scene(draw_on_page(draw, options, may_turn_page), options.draw, writer);
  writer.flush();
}

/// Returns the maze as text, with the legal part of the path, and an X where it went wrong.
std::string attempt_as_text(const Puzzle& board, const CheckResult& result) {
  const Solution drawn{.path = result.path};
  std::ostringstream stream;
  write(board, stream, {.format = Format::text, .solution = &drawn});
  std::string text = std::move(stream).str();
  if (const auto& fault = result.fault; fault && fault->reason != Fault::Reason::solvable) {
    const Size plane = Units(board).plane.value_or(Size{1, 1});
    const Point from = point_of(plane, result.path.back());
    Point at = fault->toward != no_cell ? point_of(plane, fault->toward) : from;
    if (const Maze* maze = std::get_if<Maze>(&board.board)) {
      const MazeInTiles tiles = in_tiles(*maze, board.recipe);
      const Point step = at - from;
      at = tiles.spacing.middle_of(fault->reason == Fault::Reason::wall ? from : at);
      while (fault->reason == Fault::Reason::wall && tiles.grid.is_floor(at)) at = at + step;
    }
    text.at(at.y * (text.find('\n') + 1) + at.x) = 'X';
  }
  return text;
}

}  // namespace

Puzzle cells_to_explore(const Puzzle& puzzle) {
  if (!puzzle.picture || puzzle.picture->cells) return to_cells(puzzle);
  throw usage_error(Code::cannot_hold,
                    "a search is drawn on cells, and no square cells could be recovered from "
                    "this picture; solve it without drawing what was explored");
}

std::vector<Exploration> explore_for(const Puzzle& puzzle, std::span<const SolveOptions> searches,
                                     const WriteOptions& options) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const Format format = output_format(options);
  const bool fits_text = searches.size() == 1 && (maze == nullptr || maze->layout().is_flat());
  if (format_row(format).is_drawing) {
    check_can_write(maze != nullptr ? maze->layout() : Layout{}, options);
    const std::uint64_t places = place_count(puzzle) * searches.size();
    format == Format::gif ? require_animatable(places) : check_drawable(places);
  } else if (!fits_text || format != Format::text) {
    throw usage_error(Code::cannot_hold, info(format).name,
                      " cannot show what was explored here; write ", fits_text ? "text, " : "",
                      "svg, png, pdf or gif");
  }
  std::vector<Exploration> explorations;
  for (const SolveOptions& search : searches) explorations.push_back(explore(puzzle, search));
  return explorations;
}

void write_explorations(const Puzzle& puzzle, std::span<const Exploration> searches,
                        const WriteOptions& options, std::ostream& out) {
  if (format_row(options).write_scene != nullptr) {
    const auto drawn = [&](const DrawOptions& look) {
      return draw_explorations(puzzle, searches, SIZE_MAX, look);
    };
    return write_drawing(drawn, options, true, "what was explored", out);
  }
  BlockWriter writer(out);
  if (options.format == Format::gif) {
    write_gif(animate_searches(puzzle, searches, options.draw), options.draw, writer);
  } else {
    for (const std::string& row : explored_rows(puzzle, searches.front())) writer.put(row, '\n');
  }
  writer.flush();
}

std::vector<std::string> explored_rows(const Puzzle& puzzle, const Exploration& search) {
  constexpr std::size_t letters = 26;
  std::stringstream text;
  write(puzzle, text, {.format = Format::text, .solution = &search.solution});
  std::vector<std::string> rows;
  for (std::string row; std::getline(text, row) && !row.starts_with(moves_caption);)
    rows.push_back(row);

  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const TileSpacing spacing =
      maze != nullptr ? in_tiles(*maze, puzzle.recipe).spacing : TileSpacing{};
  std::vector<bool> seen(place_count(puzzle));
  for (std::size_t i = 0; i < search.order.size(); ++i) {
    const Cell place = search.order[i];
    const auto mark = [&](Point tile) {
      char& symbol = rows[tile.y][tile.x];
      if (symbol == ' ' || symbol == '~')
        symbol = static_cast<char>('a' + i * letters / search.order.size());
    };
    const Point tile = maze != nullptr ? spacing.middle_of(point_of(maze->layout().size, place))
                                       : std::get<Grid>(puzzle.board).point(place);
    mark(tile);
    seen[place] = true;
    for (int side = 0; maze != nullptr && side < 4; ++side) {
      if (!maze->is_open(place, side) || !seen[maze->across(place, side)]) continue;
      Point between = tile;
      for (int step = 1; step < spacing.wall + spacing.corridor; ++step)
        mark(between = between + compass[side]);
    }
  }
  return rows;
}

void animate_search_as(const SolveOptions& search, WriteOptions& options) {
  if (options.format != Format::gif || options.draw.distances) return;
  options.explored = search;
  options.solution = nullptr;
  options.solve = false;
}

void write_heat_map(const Puzzle& puzzle, const Heat& heat, const Solution& solution,
                    const WriteOptions& options, std::ostream& out) {
  const Path path = line_to_draw(puzzle, solution);
  const auto drawn = [&](const DrawOptions& look) {
    return std::visit([&](const auto& board) { return draw(board, path, heat, look); },
                      puzzle.board);
  };
  write_drawing(drawn, options, false, "these distances; write svg, png or pdf", out);
}

void write_attempt(const Puzzle& board, const CheckResult& result, const WriteOptions& options,
                   std::ostream& out) {
  if (output_format(options) == Format::text) {
    out << attempt_as_text(board, result);
    return;
  }
  const auto drawn = [&](const DrawOptions& look) { return draw_attempt(board, result, look); };
  write_drawing(drawn, options, false, "an attempt; write text, svg, png or pdf", out);
}

}  // namespace hedgerow
