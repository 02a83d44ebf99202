#include "draw/attempt.hpp"

#include "draw/drawing.hpp"
#include "draw/exploration.hpp"

namespace hedgerow {
namespace {

constexpr Color attempt_color = 0x1F6FEB;

/// With a rim, so that it shows on a wall.
Group sign_at(Vec at, double radius, bool is_cross) {
  Figure figure;
  if (is_cross) {
    for (const Vec arm : {Vec{radius, radius}, Vec{radius, -radius}}) {
      figure.move_to(at - arm);
      figure.line_to(at + arm);
    }
  } else {
    figure.add_disc(at, radius);
  }
  return {"fault", {{figure, 0xFFFFFF, 0.9 * radius}, {figure, usual_path_color, 0.5 * radius}}};
}

/// Tiles are drawn as tiles, since those are what the steps count.
Scene sketch(const Grid& grid, const CheckResult& attempt, const DrawOptions& options) {
  Scene scene = sketch_tiles(grid, attempt.path, {}, options);
  const bool has_target = attempt.fault && attempt.fault->toward != no_cell;
  const Cell tile = has_target ? attempt.fault->toward : attempt.path.back();
  if (!attempt.correct())
    scene.groups.push_back(sign_at(tile_center(grid.point(tile)), 0.32, !attempt.valid()));
  return scene;
}

Scene sketch(const Maze& maze, const CheckResult& attempt, const DrawOptions& options) {
  const PaperLayout paper(maze);
  Scene scene = sketch_maze(paper, attempt.path, {}, options);
  if (attempt.correct()) return scene;
  const Cell last = attempt.path.back();
  const Cell target = attempt.fault ? attempt.fault->toward : no_cell;
  const auto side = maze.side_towards(last, target);
  const Vec at = side && *side < paper.sides(last) && attempt.fault &&
                         attempt.fault->reason == Fault::Reason::wall
                     ? paper.port(last, *side)
                     : paper.center(maze.contains(target) ? target : last);
  scene.groups.push_back(sign_at(at, 0.22, !attempt.valid()));
  return scene;
}

}  // namespace

Scene draw_attempt(const Puzzle& puzzle, const CheckResult& attempt, const DrawOptions& options) {
  DrawOptions look = options;
  look.path_color = options.path_color.value_or(attempt_color);
  check_can_draw(place_count(puzzle), look);
  return at_real_size(
      std::visit([&](const auto& board) { return sketch(board, attempt, look); }, puzzle.board),
      look);
}

}  // namespace hedgerow
