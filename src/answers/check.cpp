// Checks an answer by walking it through the maze, and turns a path into moves or directions.

#include "hedgerow/check.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "answers/answer.hpp"
#include "base/errors.hpp"
#include "model/compass.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

using Reason = Fault::Reason;

/// Where a step leads and, if it is illegal, the reason.
struct Step {
  Cell to = no_cell;
  std::optional<Reason> fault{};
};

Step step_to(const Grid& grid, Cell from, Point to, const SolveOptions& rules) {
  if (!grid.size().contains(to)) return {no_cell, Reason::edge};
  const int direction = compass_index(to - grid.point(from));
  const Cell tile = grid.cell(to);
  if (direction >= (rules.diagonal ? 8 : 4)) return {tile, Reason::jump};
  if (!grid.floor.at(to)) return {tile, Reason::wall};
  if (!can_step(grid.floor, grid.point(from), direction, rules.cut_corners))
    return {tile, Reason::corner};
  return {tile};
}

Step step_by(const Grid& grid, Cell from, Point move, const SolveOptions& rules) {
  return step_to(grid, from, grid.point(from) + move, rules);
}

/// A layout without coordinates is treated as one row of ids.
Size plane_of(const Maze& maze) {
  return maze.layout().has_points() ? maze.layout().size
                                    : Size{static_cast<int>(maze.id_count()), 1};
}

Size plane_of(const Grid& grid) { return grid.size(); }

Step step_to(const Maze& maze, Cell from, Point to, const SolveOptions& /*rules*/) {
  const Size plane = plane_of(maze);
  if (!plane.contains(to) || !maze.contains(cell_at(plane, to))) return {no_cell, Reason::edge};
  const Cell cell = cell_at(plane, to);
  if (const auto side = maze.side_towards(from, cell))
    return maze.is_open(from, *side) ? Step{cell} : Step{cell, Reason::wall};
  // A wall beside a crossing is not a side of any cell, so side_towards() does not find it.
  const bool is_beside =
      maze.layout().has_points() && open_steps(point_of(plane, from), to, false) == 1;
  return {cell, is_beside ? Reason::wall : Reason::jump};
}

Step step_by(const Maze& maze, Cell from, Point move, const SolveOptions& rules) {
  const Size plane = plane_of(maze);
  const int side = compass_index(move);
  // A move into a tunnel comes out at its other end.
  const Cell next = side < 4 ? maze.across(from, side) : no_cell;
  return step_to(maze, from, next != no_cell ? point_of(plane, next) : point_of(plane, from) + move,
                 rules);
}

/// Appends the answer's steps to `path` as long as they are legal, and returns the first fault.
template <class Board>
std::optional<Fault> walk(const Board& board, const Answer& answer, const SolveOptions& rules,
                          Path& path) {
  const Size plane = plane_of(board);
  std::span items(answer.items);
  if (answer.kind == Answer::Kind::places && !items.empty()) {
    if (items[0] != point_of(plane, path.front()))
      return Fault{1, Reason::start, plane.contains(items[0]) ? cell_at(plane, items[0]) : no_cell};
    items = items.subspan(1);
  }
  for (const Point item : items) {
    const Step step = answer.kind == Answer::Kind::places
                          ? step_to(board, path.back(), item, rules)
                          : step_by(board, path.back(), item, rules);
    if (step.fault) return Fault{path.steps() + 1, *step.fault, step.to};
    path.append(step.to);
  }
  return std::nullopt;
}

template <class Board>
CheckResult judge(const Board& board, const Answer& answer, const SolveOptions& given) {
  // Sums of square roots may differ in their last bits.
  constexpr double tolerance = 1e-12;
  const SolveOptions rules{
      .diagonal = given.diagonal, .cut_corners = given.cut_corners, .turn_cost = given.turn_cost};
  const Solution best = solve(board, rules);
  const int width = graph_of(board).width();
  CheckResult result{.path = Access::path(width, board.ends.start.value_or(0))};
  if (best.solved()) result.best_cost = best.cost;
  if (answer.kind == Answer::Kind::no_way || (answer.is_unmarked && !best.solved())) {
    result.optimal = !best.solved();
    if (best.solved()) result.fault = {1, Reason::solvable};
    return result;
  }
  result.fault = walk(board, answer, rules, result.path);
  // Unreadable text overrides an earlier fault, because the words before it may not have been meant
  // as steps.
  if (!answer.unreadable.empty()) {
    const std::size_t read = answer.items.size();
    result.fault = {answer.kind == Answer::Kind::places ? std::max<std::size_t>(read, 1) : read + 1,
                    Reason::unreadable, no_cell, answer.unreadable};
  }
  result.reached = result.valid() && std::ranges::count(board.ends.goals, result.path.back()) != 0;
  result.steps = result.path.steps();
  result.cost = cost_of(result.path, board, rules);
  if (!result.reached) return result;
  result.steps += answer.detours.size();
  for (const Cell cell : answer.detours) result.cost += board.costs.at(cell);
  result.optimal = result.cost <= best.cost * (1 + tolerance);
  return result;
}

/// Returns the direction of each step, as an index into `compass`.
std::vector<int> directions_of(const Puzzle& puzzle, const Path& path) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (puzzle.picture || (maze != nullptr && !maze->layout().has_points())) {
    throw usage_error(Code::conflict, "moves are for tiles or one floor of squares; ",
                      puzzle.picture ? "convert the picture to cells first" : "use the path's ids");
  }
  const Size size = maze != nullptr ? maze->layout().size : std::get<Grid>(puzzle.board).size();
  std::vector<int> directions;
  Cell before = no_cell;
  for (const Cell cell : path) {
    const Cell from = std::exchange(before, cell);
    if (from == no_cell) continue;
    if (from == cell)
      throw usage_error("the path stands still at step ", directions.size() + 1,
                        "; remove that step");
    const Point by = point_of(size, cell) - point_of(size, from);
    const Point step{std::clamp(by.x, -1, 1), std::clamp(by.y, -1, 1)};
    directions.push_back(compass_index(step));
  }
  return directions;
}

bool is_diagonal(int direction) { return direction >= 4; }

}  // namespace

CheckResult check_answer(const Puzzle& puzzle, std::string_view answer,
                         const CheckOptions& options) {
  if (puzzle.picture) return check_answer(to_cells(puzzle), answer, options);
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const std::string text = extract_answer(answer);
  return std::visit(
      [&](const auto& board) {
        check_applies(board, options.rules);
        check_ends(board, board.ends);
        const std::optional<Answer> drawn = find_drawn_path(text, puzzle, options.rules);
        const bool has_points = maze == nullptr || maze->layout().has_points();
        return judge(board, drawn ? *drawn : parse_answer(text, has_points, options),
                     options.rules);
      },
      puzzle.board);
}

CheckResult check_path(const Puzzle& puzzle, const Path& path, const SolveOptions& rules) {
  if (puzzle.picture) return check_path(to_cells(puzzle), path, rules);
  return std::visit(
      [&](const auto& board) {
        Answer answer{Answer::Kind::places};
        for (const Cell cell : path) answer.items.push_back(point_of(plane_of(board), cell));
        return judge(board, answer, rules);
      },
      puzzle.board);
}

std::string moves_of(const Puzzle& puzzle, const Path& path, bool diagonal) {
  constexpr std::array<std::string_view, 8> letters{"U", "R", "D", "L", "UR", "DR", "DL", "UL"};
  const std::vector<int> directions = directions_of(puzzle, path);
  const bool is_spaced = diagonal || std::ranges::any_of(directions, is_diagonal);
  std::string moves;
  for (const int direction : directions)
    moves.append(is_spaced && !moves.empty() ? " " : "").append(letters[direction]);
  return moves;
}

std::vector<std::string> turn_by_turn(const Puzzle& puzzle, const Path& path) {
  constexpr std::array<std::string_view, 4> headings{"north", "east", "south", "west"};
  constexpr std::array<std::string_view, 4> turns{"", "right", "round", "left"};
  const std::vector<int> directions = directions_of(puzzle, path);
  if (std::ranges::any_of(directions, is_diagonal))
    throw usage_error(Code::conflict, "directions have only quarter turns; leave out ",
                      OptionName{"diagonal"}, " and ", OptionName{"cut-corners"});
  std::vector<std::string> lines;
  for (std::size_t first = 0, end = 0; first < directions.size(); first = end) {
    while (end < directions.size() && directions[end] == directions[first]) ++end;
    lines.push_back(concat(
        first == 0 ? concat("Head ", headings[directions[0]])
                   : concat("Turn ", turns[(directions[first] - directions[first - 1] + 4) % 4]),
        " and go ", end - first));
  }
  return lines;
}

}  // namespace hedgerow
