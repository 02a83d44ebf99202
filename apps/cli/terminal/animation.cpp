#include "terminal/animation.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "model/errors.hpp"
#include "recipe/parse.hpp"
#include "terminal/console.hpp"
#include "terminal/stage.hpp"

namespace hedgerow::cli {
namespace {

using Kind = Event::Kind;

/// Paces the steps, and shows frames no faster than a terminal can take them.
class Player {
 public:
  Player(const Puzzle& puzzle, std::string_view title, double speed)
      : stage_(puzzle), title_(title), speed_(speed) {}

  Stage& stage() { return stage_; }

  void step() {
    const double due = static_cast<double>(++steps_) / speed_;
    if (due < next_frame_) return;
    next_frame_ = due + 1.0 / 50;
    stage_.show(concat(title_, ": step ", steps_, "   (Ctrl-C stops)"));
    std::this_thread::sleep_until(began_ + std::chrono::duration<double>(due));
  }

  void hold_last_frame() {
    stage_.show(concat(title_, ": done"));
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(1.0, 200 / speed_)));
  }

 private:
  Stage stage_;
  FullScreen full_screen_;
  std::string_view title_;
  double speed_;
  std::uint64_t steps_ = 0;
  double next_frame_ = 0;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// Steps a second; nothing if there is to be no animation.
std::optional<double> chosen_speed(const Puzzle& puzzle, const Arguments& arguments) {
  if (arguments.has("speed") && !arguments.has("animate"))
    throw usage_error("--speed is for --animate; add that");
  if (!arguments.has("animate")) return std::nullopt;
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const std::uint64_t places =
      maze != nullptr ? maze->id_count() : std::get<Grid>(puzzle.board).floor.count();
  const double speed = arguments.has("speed")
                           ? parse_decimal("speed", arguments.text("speed"), 0.1, 1e9)
                           : std::max(20.0, static_cast<double>(places) / 4);
  if (out_is_terminal()) return speed;
  note("--animate needs a terminal, so this is the result alone");
  return std::nullopt;
}

}  // namespace

Options animation_options() {
  return {{"animate", "", "watch it happen in the terminal"},
          {"speed", "N", "steps a second, with --animate; by default it suits the size"}};
}

void animate_carving(const Puzzle& puzzle, const Arguments& arguments) {
  const auto speed = chosen_speed(puzzle, arguments);
  if (!speed || !puzzle.recipe) return;
  Player player(puzzle, info(puzzle.recipe->algorithm).name, *speed);
  Stage& stage = player.stage();
  std::unordered_map<Cell, Cell> carved_from;
  std::unordered_set<Cell> carved;
  Cell current = no_cell;
  const auto watcher = [&](const Event& event) {
    if (current != no_cell) stage.paint_cell(std::exchange(current, no_cell), Paint::visited);
    switch (event.kind) {
      case Kind::clear: stage.paint_board(true); break;
      case Kind::wall: stage.paint_passage(event.from, event.cell, Paint::wall); break;
      case Kind::frontier: stage.paint_cell(event.cell, Paint::frontier); break;
      case Kind::visit: stage.paint_cell(current = event.cell, Paint::current); break;
      case Kind::carve:
        carved_from[event.cell] = event.from;
        carved.insert({event.from, event.cell});
        stage.paint_passage(event.from, event.cell, Paint::visited);
        for (const Cell cell : {event.from, event.cell}) stage.paint_cell(cell, Paint::visited);
        break;
      case Kind::discard:
        if (carved_from.contains(event.cell))
          stage.paint_passage(carved_from[event.cell], event.cell, Paint::floor);
        stage.paint_cell(event.cell, carved.contains(event.cell) ? Paint::floor : Paint::wall);
    }
    player.step();
  };
  std::ignore = generate(*puzzle.recipe, watcher);
  stage.paint_board();
  player.hold_last_frame();
}

void animate_search(const Puzzle& puzzle, const SolveOptions& options, const Arguments& arguments) {
  const auto speed = chosen_speed(puzzle, arguments);
  if (!speed) return;
  Player player(puzzle, info(options.algorithm).name, *speed);
  Stage& stage = player.stage();
  stage.paint_board();
  std::unordered_map<Cell, Cell> reached_from;
  const auto paint = [&](Cell cell, Paint color) {
    if (reached_from.contains(cell)) stage.paint_passage(reached_from[cell], cell, color);
    stage.paint_cell(cell, color);
    stage.paint_ends();
  };
  Cell current = no_cell;
  const auto watcher = [&](const Event& event) {
    if (event.from != no_cell) reached_from.emplace(event.cell, event.from);
    if (event.kind == Kind::frontier) return paint(event.cell, Paint::frontier);
    if (current != no_cell) paint(std::exchange(current, no_cell), Paint::visited);
    paint(event.cell, event.kind == Kind::visit ? Paint::visited : Paint::discarded);
    if (event.kind == Kind::visit) stage.paint_cell(current = event.cell, Paint::current);
    player.step();
  };
  const Solution solution = solve(puzzle, options, watcher);

  Cell from = no_cell;
  for (const Cell cell : solution.path) {
    stage.paint_passage(std::exchange(from, cell), cell, Paint::path);
    stage.paint_cell(cell, Paint::path);
    stage.paint_ends();
    player.step();
  }
  player.hold_last_frame();
}

}  // namespace hedgerow::cli
