#include <fmt/format.h>

#include <iostream>

#include "command.hpp"
#include "formats/detect/decode.hpp"
#include "menu_mazes.hpp"
#include "model/errors.hpp"
#include "recipe/order.hpp"
#include "recipe/parse.hpp"
#include "terminal/console.hpp"
#include "views.hpp"

namespace hedgerow::cli {
namespace {

/// Nothing at the end of input.
std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  while (line.ends_with('\r')) line.pop_back();
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

class Menu {
 public:
  explicit Menu(std::uint64_t seed) : random_(seed) {}

  void run() {
    out() << "Maze solver\n";
    while (!ended_) {
      out() << "\n1) Solve the example maze  2) Solve a random maze  3) Quit\n"
               "4) Type your own maze  5) Compare searches  6) Distance rings  7) Muddy maze\n";
      const auto choice = ask("Choose 1-7: ", 1, 7);
      if (choice) {
        act_on(*choice);
      } else if (!ended_) {
        out() << "Please type a number from 1 to 7.\n";
      }
    }
    out() << "Goodbye.\n";
  }

 private:
  /// Nothing for a wrong answer, or at the end of input.
  std::optional<int> ask(std::string_view question, std::uint64_t least, std::uint64_t most) {
    out() << question;
    const auto line = read_line();
    ended_ = !line;
    if (ended_) out() << '\n';
    const auto number = to_whole(trimmed(line.value_or("")));
    if (!number || *number < least || *number > most) return std::nullopt;
    return static_cast<int>(*number);
  }

  std::optional<int> ask_rooms() {
    for (;;) {
      const auto rooms = ask("Rooms across (3-10): ", 3, 10);
      if (rooms || ended_) return rooms;
      out() << "Please type a whole number from 3 to 10.\n";
    }
  }

  void act_on(int choice) {
    switch (choice) {
      case 1: return show_solved(example_maze());
      case 2:
        if (const auto rooms = ask_rooms()) show_solved(random_maze(*rooms, random_));
        return;
      case 4: return solve_typed_maze();
      case 5: return compare_searches();
      case 6: return show_distances();
      case 7:
        if (const auto rooms = ask_rooms()) compare_costs(muddy_maze(*rooms, random_));
        return;
      default: ended_ = true;
    }
  }

  [[nodiscard]] Solution solved_by(Solver algorithm) const {
    return solve(last_, {.algorithm = algorithm});
  }
  [[nodiscard]] std::string summary(const Solution& solution) const {
    return summary_line(solution, last_.costs.any());
  }
  void show_both(const Panel& left, const Panel& right) const {
    out() << '\n' << side_by_side({last_}, Format::text, left, right);
  }

  void show_solved(Grid grid) {
    last_ = std::move(grid);
    const Solution solution = solved_by(Solver::automatic);
    show_both({"Maze"}, {"Solved", &solution});
    out() << summary(solution);
  }

  void solve_typed_maze() {
    out() << "Type the maze: # for wall, S for the start, E for the end. Finish with an empty "
             "line.\n";
    std::string text;
    for (auto line = read_line(); line && !line->empty(); line = read_line()) text += *line + '\n';
    try {
      const Reading reading = typed_maze(text);
      if (reading.read_as.inferred()) out() << "(" << reading.read_as.describe() << ")\n";
      show_solved(std::get<Grid>(reading.puzzle.board));
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::output) throw;
      out() << "That maze will not do: " << error.what() << ".\n";
    }
  }

  void compare_searches() const {
    const Solution wide = solved_by(Solver::bfs);
    const Solution deep = solved_by(Solver::dfs);
    show_both({"Breadth-first", &wide, "BFS"}, {"Depth-first", &deep, "DFS"});
    if (!wide.solved()) {
      out() << summary(wide);
      return;
    }
    for (const auto& [name, solution] :
         {std::pair{"Breadth-first:", &wide}, {"Depth-first:", &deep}}) {
      out() << fmt::format("{:<15}{}, {} cells explored.\n", name,
                           counted(solution->path.steps(), "step"), solution->explored);
    }
    const std::size_t extra = deep.path.steps() - wide.path.steps();
    out() << (extra > 0
                  ? concat("Depth-first found a longer path, by ", counted(extra, "step"), ".\n")
                  : "Both took the fewest steps this time, but only breadth-first always does.\n");
  }

  void show_distances() const {
    Grid level = last_;
    level.costs = {};
    out() << "\nSteps from S:\n";
    print_distances({level}, distances(level), out());
  }

  void compare_costs(Grid grid) {
    last_ = std::move(grid);
    const Solution direct = solved_by(Solver::bfs);
    const Solution cheap = solved_by(Solver::dijkstra);
    show_both({"Fewest steps", &direct, "Fewest"}, {"Cheapest", &cheap, "Cheapest"});
    out() << "Mud is ~ and costs 3 to enter; under a path it is shown as a colon.\n";
    for (const auto& [name, solution] :
         {std::pair{"Fewest steps (breadth-first):", &direct}, {"Cheapest (Dijkstra):", &cheap}}) {
      out() << fmt::format("{:<30}{}, cost {}.\n", name, counted(solution->path.steps(), "step"),
                           number_text(solution->cost));
    }
  }

  Random random_;
  Grid last_ = example_maze();
  bool ended_ = false;
};

ExitCode run(const Arguments& arguments) {
  Menu(arguments.whole("seed").value_or(random_seed())).run();
  return done;
}

}  // namespace

Command menu_command() {
  return {"menu",
          "Try mazes and searches from a menu (the default)",
          {{"seed", "N", "repeat a run"}},
          "hedgerow menu --seed 7",
          run};
}

}  // namespace hedgerow::cli
