#include "terminal/animation.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>

#include "terminal/console.hpp"
#include "terminal/player.hpp"

namespace hedgerow::cli {
namespace {

using Kind = Event::Kind;

/// Returns the steps per second, or nothing if there is to be no animation.
std::optional<double> speed_for(const AnimationRequest& animation, const Puzzle& puzzle) {
  constexpr double min_steps_per_second = 20;
  constexpr double default_seconds = 4;
  if (!animation.is_on) return std::nullopt;
  if (!out_accepts_escape_codes()) {
    note("--animate needs a terminal, so this is the result alone");
    return std::nullopt;
  }
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const std::uint64_t places =
      maze != nullptr ? maze->id_count() : std::get<Grid>(puzzle.board).floor.count();
  return animation.steps_per_second.value_or(
      std::max(min_steps_per_second, static_cast<double>(places) / default_seconds));
}

}  // namespace

void require_fits_terminal(const Layout& layout) {
  if (out_accepts_escape_codes()) std::ignore = BoardScale::to_fit(layout, false);
}

void play_carving(const AnimationRequest& animation, const Puzzle& puzzle) {
  const auto speed = speed_for(animation, puzzle);
  if (!speed || !puzzle.recipe) return;
  Player player(
      puzzle, info(puzzle.recipe->algorithm).name,
      {{Paint::current, "here"}, {Paint::frontier, "waiting"}, {Paint::visited, "carved"}}, *speed);
  BoardView& view = player.view();
  std::unordered_map<Cell, Cell> carved_from;
  std::unordered_set<Cell> carved;
  Cell current = no_cell;
  const auto watcher = [&](const Event& event) {
    if (current != no_cell) view.paint_cell(std::exchange(current, no_cell), Paint::visited);
    switch (event.kind) {
      case Kind::clear: view.paint_board(true); break;
      case Kind::wall: view.paint_passage(event.from, event.cell, Paint::wall); break;
      case Kind::frontier: view.paint_cell(event.cell, Paint::frontier); break;
      case Kind::visit: view.paint_cell(current = event.cell, Paint::current); break;
      case Kind::carve:
        carved_from[event.cell] = event.from;
        carved.insert({event.from, event.cell});
        view.paint_passage(event.from, event.cell, Paint::visited);
        for (const Cell cell : {event.from, event.cell}) view.paint_cell(cell, Paint::visited);
        break;
      case Kind::discard:
        if (carved_from.contains(event.cell))
          view.paint_passage(carved_from[event.cell], event.cell, Paint::floor);
        view.paint_cell(event.cell, carved.contains(event.cell) ? Paint::floor : Paint::wall);
    }
    player.step();
  };
  std::ignore = generate(*puzzle.recipe, watcher);
  view.paint_board();
  player.hold_last_frame();
}

std::string play_search(const AnimationRequest& animation, const Puzzle& puzzle,
                        const SolveOptions& options) {
  const auto speed = speed_for(animation, puzzle);
  if (!speed) return {};
  Player player(puzzle, info(options.algorithm).name,
                {{Paint::start, "start"},
                 {Paint::goal, "goal"},
                 {Paint::current, "here"},
                 {Paint::frontier, "waiting"},
                 {Paint::visited, "explored"},
                 {Paint::discarded, "given up"},
                 {Paint::path, "path"}},
                *speed);
  BoardView& view = player.view();
  view.paint_board();
  std::unordered_map<Cell, Cell> reached_from;
  const auto paint = [&](Cell cell, Paint color) {
    if (reached_from.contains(cell)) view.paint_passage(reached_from[cell], cell, color);
    view.paint_cell(cell, color);
    view.paint_ends();
  };
  Cell current = no_cell;
  const auto watcher = [&](const Event& event) {
    if (event.from != no_cell) reached_from.emplace(event.cell, event.from);
    if (event.kind == Kind::frontier) return paint(event.cell, Paint::frontier);
    if (current != no_cell) paint(std::exchange(current, no_cell), Paint::visited);
    paint(event.cell, event.kind == Kind::visit ? Paint::visited : Paint::discarded);
    if (event.kind == Kind::visit) view.paint_cell(current = event.cell, Paint::current);
    player.step();
  };
  const Solution solution = solve(puzzle, options, watcher);
  if (current != no_cell) paint(current, Paint::visited);

  Cell from = no_cell;
  for (const Cell cell : solution.path) {
    view.paint_passage(std::exchange(from, cell), cell, Paint::path);
    view.paint_cell(cell, Paint::path);
    view.paint_ends();
    player.step();
  }
  return player.hold_last_frame();
}

}  // namespace hedgerow::cli
