#include "io/overlays.hpp"

#include <sstream>

#include "draw/drawing.hpp"
#include "draw/puzzle_scene.hpp"
#include "formats/hidden_path.hpp"
#include "formats/images/gif.hpp"
#include "io/formats.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "recipe/tiles.hpp"

namespace hedgerow {
namespace {

std::vector<std::string> rows_of(const Puzzle& puzzle, const Exploration& search) {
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

void check_can_show_explored(const Puzzle& puzzle, const WriteRequest& request,
                             std::size_t searches) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const bool fits_text = searches == 1 && (maze == nullptr || maze->layout().is_flat());
  if (is_drawing(request.format())) {
    request.check(maze != nullptr ? maze->layout() : Layout{});
    const std::uint64_t places = place_count(puzzle) * searches;
    return request.format() == Format::gif ? require_animatable(places) : check_drawable(places);
  }
  if (fits_text && request.format() == Format::text) return;
  throw usage_error(Code::cannot_hold, info(request.format()).name,
                    " cannot show what was explored here; write ", fits_text ? "text, " : "",
                    "svg, png, pdf or gif");
}

}  // namespace

std::vector<Solution> write_explored(const Puzzle& puzzle, std::span<const SolveOptions> wanted,
                                     const WriteRequest& request, std::ostream& out) {
  check_can_show_explored(puzzle, request, wanted.size());
  std::vector<Exploration> searches;
  std::vector<Solution> solutions;
  for (const SolveOptions& options : wanted)
    solutions.push_back(searches.emplace_back(explore(puzzle, options)).solution);
  const DrawOptions& look = request.options().draw;
  BlockWriter writer(out);
  if (request.format() == Format::gif) {
    write_gif([&](const FrameSink& take) { animate_searches(puzzle, searches, look, take); }, look,
              writer);
  } else if (const auto write_scene = format_row(request.format()).write_scene) {
    const auto drawn = [&](const DrawOptions& scaled) {
      return draw_explorations(puzzle, searches, SIZE_MAX, scaled);
    };
    write_scene(draw_on_page(drawn, request.options(), true), look, writer);
  } else {
    for (const std::string& row : rows_of(puzzle, searches.front())) writer.put(row, '\n');
  }
  writer.flush();
  return solutions;
}

std::vector<std::string> explored_rows(const Puzzle& puzzle, const SolveOptions& search) {
  return rows_of(puzzle, explore(puzzle, search));
}

}  // namespace hedgerow
